/// A type that offers views for `easel render` to draw: one picture for each view in ``previews``.
@MainActor @preconcurrency
public protocol PreviewProvider {
  associatedtype Previews: View

  @ViewBuilder static var previews: Previews { get }
}

/// The size of a preview's picture.
public enum PreviewLayout: Sendable {
  /// A phone's screen, 393×852 points.
  case device
  /// The size that the view takes when it is offered a phone's screen.
  case sizeThatFits
  case fixed(width: CGFloat, height: CGFloat)
}

nonisolated extension View {
  /// Names a preview, and so its file.
  public func previewDisplayName(_ value: String?) -> some View {
    layoutValue(key: PreviewName.self, value: value)
  }

  public func previewLayout(_ value: PreviewLayout) -> some View {
    // Of two layouts on one view, the inner holds.
    modifier(TraitModifier { $0[PreviewLayoutChoice.self] = $0[PreviewLayoutChoice.self] ?? value })
  }
}

enum PreviewName: LayoutValueKey {
  static var defaultValue: String? { nil }
}

enum PreviewLayoutChoice: LayoutValueKey {
  static var defaultValue: PreviewLayout? { nil }
}

/// The screen that a preview asks for.
struct PreviewScreen {
  var layout: PreviewLayout = .device
  var isLandscape: Bool = false

  /// What the view is offered.
  var size: CGSize {
    if case .fixed(let width, let height) = layout { return CGSize(width: width, height: height) }
    return isLandscape ? CGSize(width: 852, height: 393) : CGSize(width: 393, height: 852)
  }

  var cropsToView: Bool { if case .sizeThatFits = layout { true } else { false } }
}
