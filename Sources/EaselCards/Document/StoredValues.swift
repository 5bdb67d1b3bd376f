import EaselShapes

/// An sRGB colour, stored as `#rrggbb` or `#rrggbbaa`.
struct HexColor: Codable, Hashable, Sendable, CustomStringConvertible {
  private let rgba: UInt32

  init(_ rgb: UInt32) { rgba = rgb << 8 | 0xFF }

  init?(text: String) {
    let digits = text.drop { $0 == "#" }
    guard [6, 8].contains(digits.count), digits.allSatisfy(\.isHexDigit),
      let value = UInt32(digits, radix: 16)
    else { return nil }
    rgba = digits.count == 6 ? value << 8 | 0xFF : value
  }

  init(from decoder: any Decoder) throws {
    let text = try String(from: decoder)
    guard let color = HexColor(text: text) else {
      throw decoder.corruption("'\(text)' is not a colour such as #ff8800")
    }
    self = color
  }

  func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }

  var description: String {
    rgba & 0xFF == 0xFF ? String(format: "#%06x", rgba >> 8) : String(format: "#%08x", rgba)
  }

  var color: Color {
    func channel(_ shift: UInt32) -> Double { Double(rgba >> shift & 0xFF) / 255 }
    return Color(red: channel(24), green: channel(16), blue: channel(8), opacity: channel(0))
  }
}

/// A shape, stored as its spec. It cannot name a file, since a card reads nothing outside its folder.
package struct StoredShape: Codable, Equatable, Sendable {
  static let rectangle: StoredShape = StoredShape("rectangle")

  var spec: ShapeSpec

  /// A name that the catalogue lacks gives its first shape.
  package init(_ name: String) {
    spec = ShapeSpec(ShapeKind.all.first { $0.name == name } ?? ShapeKind.all[0])
  }

  package init(from decoder: any Decoder) throws {
    let text = try String(from: decoder)
    guard !text.lowercased().filter({ !$0.isWhitespace }).contains("file=") else {
      throw decoder.corruption("a shape may not be read from a file; use svg:path=…")
    }
    do { spec = try ShapeSpec(text) } catch { throw decoder.corruption("\(error)") }
  }

  package func encode(to encoder: any Encoder) throws { try spec.encode(to: encoder) }
}

extension Decoder {
  fileprivate func corruption(_ text: String) -> DecodingError {
    .dataCorrupted(DecodingError.Context(codingPath: codingPath, debugDescription: text))
  }
}
