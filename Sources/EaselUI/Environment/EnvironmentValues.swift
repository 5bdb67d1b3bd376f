/// Names a value in the environment, and gives its default.
public protocol EnvironmentKey {
  associatedtype Value
  static var defaultValue: Value { get }
}

/// Values of the environment that belong together, and their defaults.
protocol SettingsGroup {
  init()
}

/// The light or dark appearance.
public enum ColorScheme: CaseIterable, Hashable, Sendable {
  case light, dark
}

/// The values that a view inherits from the views around it.
public struct EnvironmentValues {
  public var colorScheme: ColorScheme = .light
  /// Pixels to the point.
  public var displayScale: CGFloat = 1
  public var layoutDirection: LayoutDirection = .leftToRight
  /// The axis of the nearest container, if it is a stack.
  var stackAxis: Axis?
  var foreground: ForegroundLevels?
  private var custom: [ObjectIdentifier: Any] = [:]

  public init() {}

  /// The side of a pixel, in points.
  public var pixelLength: CGFloat { 1 / displayScale }

  /// The one value of a type that holds the settings of a family of views.
  subscript<Group: SettingsGroup>(settings: Group.Type = Group.self) -> Group {
    get { custom[ObjectIdentifier(Group.self)] as? Group ?? Group() }
    set { custom[ObjectIdentifier(Group.self)] = newValue }
  }

  public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
    get { custom[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
    set { custom[ObjectIdentifier(key)] = newValue }
  }
}
