import Foundation

/// The ranges of a card's numbers.
enum Limits {
  static let side: ClosedRange<Double> = 18...14_400
  static let place: ClosedRange<Double> = -100_000...100_000
  static let length: ClosedRange<Double> = 1...100_000
  static let angle: ClosedRange<Double> = -360...360
  static let fontSize: ClosedRange<Double> = 4...2_000
  static let zoom: ClosedRange<Double> = 1...8
  static let pan: ClosedRange<Double> = -1...1
  static let effect: ClosedRange<Double> = 0...1_000
}

extension Double {
  func kept(in range: ClosedRange<Double>) -> Double {
    self > range.lowerBound ? Swift.min(self, range.upperBound) : range.lowerBound
  }
}

extension Card {
  /// Run on reading and before writing, so that what is saved always opens.
  func validate() throws(CardError) {
    guard version >= 1 else { throw .damaged("there is no version \(version)") }
    try check([
      ("width", width, Limits.side), ("height", height, Limits.side),
      ("background.angle", background.angle, Limits.angle),
      ("background.tileSize", background.tileSize, Limits.length),
    ])
    var ids: Set<String> = []
    for (index, element) in elements.enumerated() {
      let name = "elements[\(index)]"
      guard ids.insert(element.id).inserted else { throw .damaged("\(name) has the id of another") }
      guard
        [element.photo != nil, element.text != nil, element.sticker != nil].count(where: { $0 })
          == 1
      else {
        throw .damaged("\(name) must have one of photo, text and sticker")
      }
      try check(element.numbers.map { ("\(name).\($0)", $1, $2) })
      if let file = element.photo?.file,
        file.hasPrefix("/") || file.split(separator: "/").contains("..")
      {
        throw .photoOutside(file)
      }
    }
  }

  private func check(_ numbers: [(String, Double?, ClosedRange<Double>)]) throws(CardError) {
    for case (let name, let value?, let range) in numbers where !range.contains(value) {
      throw .damaged(
        String(
          format: "%@ is %g, and must be from %g to %g", name, value, range.lowerBound,
          range.upperBound))
    }
  }
}

extension CardElement {
  fileprivate var numbers: [(String, Double?, ClosedRange<Double>)] {
    [
      ("x", x, Limits.place), ("y", y, Limits.place), ("width", width, Limits.length),
      ("height", height, Limits.length),
      ("rotation", rotation, Limits.angle), ("shadow", shadow, Limits.effect),
      ("border.width", border.width, Limits.effect),
      ("photo.zoom", photo?.zoom, Limits.zoom), ("photo.panX", photo?.panX, Limits.pan),
      ("photo.panY", photo?.panY, Limits.pan), ("text.size", text?.size, Limits.fontSize),
    ]
  }

  /// Brings what editing can push too far back within its range.
  mutating func keepInRange() {
    x = x.kept(in: Limits.place)
    y = y.kept(in: Limits.place)
    width = width.kept(in: Limits.length)
    height = height.kept(in: Limits.length)
    if !Limits.angle.contains(rotation) {
      rotation = rotation.remainder(dividingBy: 360).kept(in: Limits.angle)
    }
    if let size = text?.size { text?.size = size.kept(in: Limits.fontSize) }
    if let own = photo {
      photo?.zoom = own.zoom.kept(in: Limits.zoom)
      photo?.panX = own.panX.kept(in: Limits.pan)
      photo?.panY = own.panY.kept(in: Limits.pan)
    }
  }
}
