import EaselShapes

/// All that `card.json` holds. docs/cards.md describes the format. Lengths are in points.
package struct Card: Codable, Equatable, Sendable {
  static let currentVersion: Int = 1

  private(set) var version: Int = currentVersion
  package var width: Double
  package var height: Double
  var background: Background = Background()
  /// From back to front.
  package var elements: [CardElement] = []

  package init(size: CGSize) {
    width = size.width
    height = size.height
  }

  var size: CGSize { CGSize(width: width, height: height) }
  var center: CGPoint { CGPoint(x: width / 2, y: height / 2) }
  package var photoFiles: Set<String> { Set(elements.compactMap(\.photo?.file)) }

  subscript(id: CardElement.ID?) -> CardElement? {
    get { elements.first { $0.id == id } }
    set {
      guard let index = elements.firstIndex(where: { $0.id == id }) else { return }
      elements.replaceSubrange(index...index, with: newValue.map { [$0] } ?? [])
    }
  }
}

/// Every setting is kept whatever the kind, so that trying another kind loses none.
struct Background: Codable, Equatable, Sendable {
  enum Kind: String, Codable, CaseIterable {
    case color, gradient, pattern
  }

  var kind: Kind = .color
  var color: HexColor = HexColor(0xFF_F8_EC)
  /// The end of a gradient, or the motif of a pattern.
  var secondColor: HexColor = HexColor(0xFF_C9_D4)
  /// The direction of a gradient, in degrees clockwise from the right.
  var angle: Double = 90
  var motif: StoredShape = StoredShape("heart")
  var tileSize: Double = 24
}

/// A size to start a card from.
struct CardPreset: Identifiable, Hashable {
  let id: String
  let detail: String
  let size: CGSize

  static let all: [CardPreset] = [
    CardPreset(id: "Greeting", detail: "5 × 7 in", size: CGSize(width: 360, height: 504)),
    CardPreset(id: "Postcard", detail: "6 × 4 in", size: CGSize(width: 432, height: 288)),
    CardPreset(id: "Square", detail: "6 × 6 in", size: CGSize(width: 432, height: 432)),
    CardPreset(id: "A5", detail: "148 × 210 mm", size: CGSize(width: 419.5, height: 595.3)),
    CardPreset(id: "Wide", detail: "For sharing online", size: CGSize(width: 600, height: 315)),
  ]
}
