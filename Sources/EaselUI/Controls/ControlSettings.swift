/// What the environment says about controls.
struct ControlSettings: SettingsGroup {
  var isEnabled: Bool = true
  var tint: AnyShapeStyle?
  /// The innermost last.
  var buttonStyles: [any PrimitiveButtonStyle] = []
  var labelStyles: [any LabelStyle] = []
  var toggleStyles: [any ToggleStyle] = []
  var progressStyles: [any ProgressViewStyle] = []
  var gaugeStyles: [any GaugeStyle] = []
  var size: ControlSize = .regular
  var borderShape: ButtonBorderShape = .automatic
  var showsCalendar: Bool = false
  var pickerLook: _PickerLook = .menu
  var hasFieldBorder: Bool = false
  var hidesLabels: Bool = false
  var isFocused: Bool = false
  var hidesFocusRing: Bool = false
  var submit: [() -> Void] = []
  var isPresented: Bool = false
  var dismiss: DismissAction = .outside
  /// Present in a menu.
  var closeMenu: DismissAction?
  var opensSubmenu: Bool = false
}

/// Closes the presentation that a view is in. Outside one, it does nothing.
public struct DismissAction {
  nonisolated(unsafe) static let outside: DismissAction = DismissAction(isPresented: false) {}

  let action: () -> Void
  /// Made once, since a new binding at each reading would look like a change.
  let mode: Binding<PresentationMode>

  init(isPresented: Bool = true, action: @escaping () -> Void) {
    self.action = action
    mode = .constant(PresentationMode(isPresented: isPresented, action: action))
  }

  public func callAsFunction() { action() }
}

extension EnvironmentValues {
  var controls: ControlSettings {
    get { self[] }
    set { self[] = newValue }
  }

  public var isEnabled: Bool {
    get { controls.isEnabled }
    set { controls.isEnabled = newValue }
  }

  public var dismiss: DismissAction { controls.dismiss }

  /// Whether the view is in a sheet or another presentation.
  public var isPresented: Bool { controls.isPresented }
}

/// The style that `tint` has set, or else the accent colour.
public struct TintShapeStyle: ShapeStyle {
  public init() {}

  public func _paint(over frame: CGRect, in environment: EnvironmentValues) -> _Paint {
    var plain = environment
    // The tint may be made of `.tint` or `.foreground`, which must not lead back here.
    plain.controls.tint = nil
    plain.foreground = nil
    return (environment.controls.tint ?? AnyShapeStyle(Color.accentColor))._paint(
      over: frame, in: plain)
  }
}

extension ShapeStyle where Self == TintShapeStyle {
  public static var tint: TintShapeStyle { TintShapeStyle() }
}

nonisolated extension View {
  /// Greys out the controls in the view, and turns off its gestures and keys. One further in cannot enable them again.
  public func disabled(_ disabled: Bool) -> some View {
    transformEnvironment(\.isEnabled) { $0 = $0 && !disabled }
  }

  /// Sets the colour of controls, and of the `.tint` style.
  public func tint<S: ShapeStyle>(_ tint: S?) -> some View {
    environment(\.controls.tint, tint.map(AnyShapeStyle.init))
  }

  @_disfavoredOverload
  public func tint(_ tint: Color?) -> some View {
    environment(\.controls.tint, tint.map(AnyShapeStyle.init))
  }

  public func accentColor(_ accentColor: Color?) -> some View { tint(accentColor) }
}
