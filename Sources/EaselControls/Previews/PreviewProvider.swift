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
    trait(key: PreviewName.self, value: value)
  }

  public func previewLayout(_ value: PreviewLayout) -> some View {
    // Of two layouts on one view, the inner holds.
    modifier(TraitModifier { $0[PreviewLayoutChoice.self] = $0[PreviewLayoutChoice.self] ?? value })
  }

  /// Draws the preview on the screen of this device. One that is not known gives a warning.
  public func previewDevice(_ value: PreviewDevice?) -> some View {
    modifier(
      TraitModifier {
        $0[PreviewScreenChoice.self].device = $0[PreviewScreenChoice.self].device ?? value
      })
  }

  public func previewInterfaceOrientation(_ value: InterfaceOrientation) -> some View {
    modifier(
      TraitModifier {
        $0[PreviewScreenChoice.self].isLandscape =
          value == .landscapeLeft || value == .landscapeRight
      })
  }
}

enum PreviewScreenChoice: LayoutValueKey {
  static var defaultValue: PreviewScreen { PreviewScreen() }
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
  var device: PreviewDevice?

  /// What the view is offered.
  var size: CGSize {
    if case .fixed(let width, let height) = layout { return CGSize(width: width, height: height) }
    let upright = device?.size ?? DeviceSettings.screenSize
    return isLandscape ? CGSize(width: upright.height, height: upright.width) : upright
  }

  var cropsToView: Bool { if case .sizeThatFits = layout { true } else { false } }
}
