import EaselShapes

/// One thing on a card. It has exactly one of a photo, a text and a sticker.
package struct CardElement: Codable, Equatable, Identifiable, Sendable {
  package var id: String = UUID().uuidString
  /// Of its centre, from the card's top left corner.
  package var x: Double
  package var y: Double
  var width: Double
  var height: Double
  /// In degrees, clockwise.
  var rotation: Double = 0
  /// The radius of its shadow.
  package var shadow: Double = 0
  package var photo: PhotoContent?
  var text: TextContent?
  var sticker: StickerContent?

  package init(center: CGPoint, size: CGSize) {
    x = center.x
    y = center.y
    width = size.width
    height = size.height
  }

  var center: CGPoint {
    get { CGPoint(x: x, y: y) }
    set {
      x = newValue.x
      y = newValue.y
    }
  }

  var size: CGSize {
    get { CGSize(width: width, height: height) }
    set {
      width = newValue.width
      height = newValue.height
    }
  }

  /// Its outline, which is also where it takes clicks.
  var shape: ShapeSpec {
    get { (photo?.frame ?? sticker?.shape ?? .rectangle).spec }
    set {
      photo?.frame.spec = newValue
      sticker?.shape.spec = newValue
    }
  }

  var border: Border {
    get { photo?.border ?? sticker?.border ?? Border() }
    set {
      photo?.border = newValue
      sticker?.border = newValue
    }
  }

  /// From coordinates about its centre, along its own sides, to those of the card.
  var pose: CGAffineTransform {
    CGAffineTransform(translationX: x, y: y).rotated(by: rotation * .pi / 180)
  }

  /// An upright box around it, on the card.
  var bounds: CGRect {
    CGRect(x: -width / 2, y: -height / 2, width: width, height: height).applying(pose)
  }

  /// For accessibility.
  var title: String {
    text.map { "Text: \($0.string)" } ?? (photo == nil ? "Sticker: " : "Photo: ") + shape.kind.name
  }
}

package struct PhotoContent: Codable, Equatable, Sendable {
  /// From the card's folder.
  package var file: String
  package var frame: StoredShape = .rectangle
  /// At 1 the photo just covers the element.
  var zoom: Double = 1
  /// From −1 to 1: how far the photo is moved, as a share of how far it can be.
  var panX: Double = 0
  var panY: Double = 0
  package var border: Border = Border()

  package init(file: String) { self.file = file }
}

struct TextContent: Codable, Equatable, Sendable {
  enum Alignment: String, Codable, CaseIterable {
    case leading, center, trailing
  }

  var string: String
  /// `sans`, `serif`, `rounded`, `monospaced`, or the name of an installed font.
  var font: String = "rounded"
  var size: Double = 32
  var isBold: Bool = true
  var isItalic: Bool = false
  var alignment: Alignment = .center
  var color: HexColor = HexColor(0x2B_2D_42)
}

struct StickerContent: Codable, Equatable, Sendable {
  var shape: StoredShape
  var color: HexColor = HexColor(0xFF_C9_3C)
  var border: Border = Border()
}

/// A line just inside an outline.
package struct Border: Codable, Equatable, Sendable {
  package var width: Double = 0
  var color: HexColor = HexColor(0xFF_FF_FF)
}
