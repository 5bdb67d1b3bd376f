import EaselShapes

/// The lines that an element has snapped to.
struct Guides: Equatable {
  var x: Double?
  var y: Double?
}

/// A handle, by the side that it is on each way: −1, 0 or 1.
struct Handle: Hashable {
  let x: Double
  let y: Double

  var isCorner: Bool { x != 0 && y != 0 }

  var name: String {
    let words: [String] = [
      y < 0 ? "top" : y > 0 ? "bottom" : "", x < 0 ? "left" : x > 0 ? "right" : "",
    ]
    return "Resize " + words.filter { !$0.isEmpty }.joined(separator: " ")
  }
}

// Each gives the element after a drag, from how it was when the drag began.
extension CardElement {
  /// A text's height follows its words.
  var handles: [Handle] {
    [-1, 0, 1].flatMap { y in [-1, 0, 1].map { Handle(x: $0, y: y) } }.filter {
      $0.x != 0 || ($0.y != 0 && text == nil)
    }
  }

  /// Its centre and edges snap to those of the card and of the other elements, from up to `reach` away.
  func moved(by distance: CGSize, on card: Card, reach: Double) -> (
    element: CardElement, guides: Guides
  ) {
    let own = bounds.offsetBy(dx: distance.width, dy: distance.height)
    let targets =
      [CGRect(origin: .zero, size: card.size)] + card.elements.filter { $0.id != id }.map(\.bounds)
    func snap(_ lines: (CGRect) -> [CGFloat]) -> (line: Double, shift: Double)? {
      let pairs: [(line: Double, shift: Double)] = targets.flatMap(lines).flatMap { line in
        lines(own).map { (line.native, (line - $0).native) }
      }
      return pairs.filter { abs($0.shift) <= reach }.min { abs($0.shift) < abs($1.shift) }
    }
    let across = snap { [$0.midX, $0.minX, $0.maxX] }
    let down = snap { [$0.midY, $0.minY, $0.maxY] }
    var element = self
    element.x += distance.width + (across?.shift ?? 0)
    element.y += distance.height + (down?.shift ?? 0)
    return (element, Guides(x: across?.line, y: down?.line))
  }

  /// The opposite side stays. A corner keeps the proportions, and scales a text's font too.
  func resized(by handle: Handle, distance: CGSize) -> CardElement {
    let least: Double = 12
    let pull = along(distance)
    let wanted = CGSize(
      width: width + handle.x * pull.width, height: height + handle.y * pull.height)
    var element = self
    if handle.isCorner {
      let projected: Double =
        (wanted.width * width + wanted.height * height) / (width * width + height * height)
      let scale = max(projected, min(1, least / min(width, height)))
      element.size = CGSize(width: width * scale, height: height * scale)
      element.text?.size *= scale
    } else {
      element.size = CGSize(
        width: max(wanted.width, min(width, least)), height: max(wanted.height, min(height, least)))
      // A shape of fixed proportions would only drift inside its box.
      element.shape["stretch"] = 1
    }
    element.center = CGPoint(
      x: handle.x * (element.width - width) / 2, y: handle.y * (element.height - height) / 2
    )
    .applying(pose)
    return element
  }

  /// Its top points at `point`, and snaps to multiples of 45°.
  func turned(toward point: CGPoint) -> CardElement {
    let degrees: Double = atan2(point.x - x, y - point.y) * 180 / .pi
    let slack = degrees.remainder(dividingBy: 45)
    var element = self
    element.rotation = abs(slack) <= 3 ? degrees - slack : degrees
    return element
  }

  /// The photo follows the pointer inside its frame.
  func panned(by distance: CGSize, picture: CGSize) -> CardElement {
    guard let shown = photo?.size(of: picture, covering: size) else { return self }
    var element = self
    if shown.width > width + 0.5 {
      element.photo?.panX += 2 * along(distance).width / (shown.width - width)
    }
    if shown.height > height + 0.5 {
      element.photo?.panY += 2 * along(distance).height / (shown.height - height)
    }
    return element
  }

  /// A distance on the card, measured along the element's own sides.
  private func along(_ distance: CGSize) -> CGSize {
    distance.applying(CGAffineTransform(rotationAngle: -rotation * .pi / 180))
  }
}
