/// Forms of a symbol, as endings of its name.
public struct SymbolVariants: Hashable, Sendable {
  private var hasSlash: Bool = false
  private var enclosure: String?
  private var isFilled: Bool = false

  public static let none: Self = Self()
  public static let fill: Self = none.fill
  public static let slash: Self = none.slash
  public static let circle: Self = none.circle
  public static let square: Self = none.square

  public var fill: Self { joined(Self(isFilled: true)) }
  public var slash: Self { joined(Self(hasSlash: true)) }
  public var circle: Self { joined(Self(enclosure: "circle")) }
  public var square: Self { joined(Self(enclosure: "square")) }

  public func contains(_ other: SymbolVariants) -> Bool { joined(other) == self }

  fileprivate func joined(_ other: Self) -> Self {
    Self(
      hasSlash: hasSlash || other.hasSlash, enclosure: other.enclosure ?? enclosure,
      isFilled: isFilled || other.isFilled)
  }

  func name(for name: String) -> String {
    if self == .none { return name }
    let parts = name.split(separator: ".").map(String.init)
    let added = [hasSlash ? "slash" : nil, enclosure].compactMap { $0 }.filter {
      !parts.contains($0)
    }
    return
      (parts.filter { $0 != "fill" } + added + (isFilled || parts.contains("fill") ? ["fill"] : []))
      .joined(separator: ".")
  }
}

/// Easel's icons have one layer, so every mode paints them in the primary style.
public struct SymbolRenderingMode: Sendable {
  public static let monochrome: Self = Self()
  public static let multicolor: Self = Self()
  public static let hierarchical: Self = Self()
  public static let palette: Self = Self()
}

/// What the environment says about symbols.
package struct SymbolSettings: SettingsGroup {
  var variants: SymbolVariants = .none
  /// In place of the size of the text around.
  package var fixedSize: Double?
  var effects: [@MainActor (AnyView) -> AnyView] = []

  package init() {}
}

extension EnvironmentValues {
  package var symbols: SymbolSettings {
    get { self[] }
    set { self[] = newValue }
  }

  public var symbolVariants: SymbolVariants {
    get { symbols.variants }
    set { symbols.variants = newValue }
  }
}

nonisolated extension View {
  public func symbolVariant(_ variant: SymbolVariants) -> some View {
    transformEnvironment(\.symbolVariants) { $0 = $0.joined(variant) }
  }
  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View { self }
}

nonisolated extension Image {
  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image { self }
}
