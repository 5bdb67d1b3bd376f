/// A type that is extended with a member for each asset.
struct SymbolHost {
  enum AssetKind {
    case color
    case image

    var suffix: String { self == .color ? "Color" : "Image" }
    var assets: KeyPath<AssetFolder, [String]> { self == .color ? \.colors : \.images }
  }

  /// What follows `extension`.
  var extended: String
  var kind: AssetKind
  /// The members' type and its initialiser's label. Nil when a member is the resource itself.
  var wrapper: (type: String, label: String)?
  var existingNames: Set<String> = []
  /// A protocol's extension cannot hold types.
  var allowsNamespaces: Bool = true

  /// What follows `static`, for a member made from the expression `resource`.
  func declaration(_ name: String, _ resource: String) -> String {
    guard let wrapper else { return "let \(name) = \(resource)" }
    return "var \(name): \(wrapper.type) { \(wrapper.type)(\(wrapper.label)\(resource)) }"
  }

  static let resources: [SymbolHost] = [
    SymbolHost(extended: "EaselUI.ColorResource", kind: .color),
    SymbolHost(extended: "EaselUI.ImageResource", kind: .image),
  ]

  static let views: [SymbolHost] = [
    SymbolHost(
      extended: "EaselUI.Color", kind: .color, wrapper: ("EaselUI.Color", ""),
      existingNames: colorNames.union(["Resolved", "RGBColorSpace"])),
    SymbolHost(
      extended: "EaselUI.ShapeStyle where Self == EaselUI.Color", kind: .color,
      wrapper: ("EaselUI.Color", ""), existingNames: colorNames.union(styleNames),
      allowsNamespaces: false),
    SymbolHost(
      extended: "EaselUI.UIColor", kind: .color, wrapper: ("EaselUI.UIColor", "resource: "),
      existingNames: uiColorNames),
    SymbolHost(
      extended: "EaselUI.UIImage", kind: .image, wrapper: ("EaselUI.UIImage", "resource: "),
      existingNames: names(
        "add remove actions checkmark strokedCheckmark Orientation RenderingMode ResizingMode")),
  ]

  private static let colorNames: Set<String> = names(
    """
    red orange yellow green mint teal cyan blue indigo purple pink brown gray white black clear \
    primary secondary accentColor
    """)

  private static let styleNames: Set<String> = names(
    """
    background foreground fill link placeholder selection separator tint tertiary quaternary \
    quinary bar windowBackground regularMaterial thickMaterial thinMaterial ultraThickMaterial \
    ultraThinMaterial
    """)

  private static let uiColorNames: Set<String> = names(
    """
    clear black darkGray gray lightGray white red green blue cyan yellow magenta orange purple \
    brown systemRed systemOrange systemYellow systemGreen systemMint systemTeal systemCyan \
    systemBlue systemIndigo systemPurple systemPink systemBrown systemGray systemGray2 systemGray3 \
    systemGray4 systemGray5 systemGray6 label secondaryLabel tertiaryLabel quaternaryLabel \
    placeholderText link darkText lightText tintColor systemBackground secondarySystemBackground \
    tertiarySystemBackground systemGroupedBackground secondarySystemGroupedBackground \
    tertiarySystemGroupedBackground separator opaqueSeparator systemFill secondarySystemFill \
    tertiarySystemFill quaternarySystemFill
    """)

  private static func names(_ list: String) -> Set<String> {
    Set(list.split(separator: " ").map(String.init))
  }
}
