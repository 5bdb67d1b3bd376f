import EaselDrawing

/// Holds a view so that it can be measured, and drawn by a ``UIGraphicsImageRenderer``.
///
/// It has no safe area, so what it draws is not pushed down as it is on a phone.
@MainActor @preconcurrency
open class UIHostingController<Content: View> {
  public var rootView: Content {
    didSet { view.content = AnyView(rootView) }
  }

  public var view: UIView!

  public init(rootView: Content) {
    (self.rootView, view) = (rootView, UIView(content: AnyView(rootView)))
  }

  public func sizeThatFits(in size: CGSize) -> CGSize { view.sizeThatFits(size) }
}

/// The view of a ``UIHostingController``.
@MainActor @preconcurrency
public final class UIView {
  fileprivate var content: AnyView
  private let host: ViewHost<AnyView> = ViewHost(environment: EnvironmentValues())

  public var frame: CGRect = .zero
  public var backgroundColor: UIColor? = .systemBackground

  /// The content is offered this size, and centred in it.
  public var bounds: CGRect {
    get { CGRect(origin: .zero, size: frame.size) }
    set { frame.size = newValue.size }
  }

  fileprivate init(content: AnyView) {
    self.content = content
    host.environment.displayScale = UIGraphicsImageRendererFormat.defaultScale
  }

  /// The content's ideal size.
  public var intrinsicContentSize: CGSize { size(for: .unspecified) }

  public func sizeThatFits(_ size: CGSize) -> CGSize { self.size(for: ProposedViewSize(size)) }

  public func sizeToFit() { frame.size = intrinsicContentSize }

  /// Draws the view over `rect` of the image that is being made; false if it cannot.
  @discardableResult
  public func drawHierarchy(in rect: CGRect, afterScreenUpdates afterUpdates: Bool) -> Bool {
    guard var painter = UIGraphicsImageRendererContext.current?.painter, !bounds.isEmpty else {
      Diagnostics.warn(
        "drawHierarchy needs a view with bounds, inside the closure of a UIGraphicsImageRenderer")
      return false
    }
    painter.concatenate(
      CGAffineTransform(translationX: rect.minX, y: rect.minY).scaledBy(
        x: rect.width / bounds.width, y: rect.height / bounds.height))
    painter.clip(to: Path(bounds), style: FillStyle())
    let stage: ViewHost<AnyView>.Stage = ViewHost.Stage(
      proposal: ProposedViewSize(bounds.size), size: bounds.size, background: backgroundColor?.color
    )
    do { _ = try host.paint(content, on: stage, with: painter) } catch {
      Diagnostics.warn("\(error)")
      return false
    }
    return true
  }

  private func size(for proposal: ProposedViewSize) -> CGSize {
    do { return try host.layOut(content, on: ViewHost.Stage(proposal: proposal)).size } catch {
      Diagnostics.warn("\(error)")
      return .zero
    }
  }
}
