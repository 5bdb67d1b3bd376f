import EaselGeometry

/// A few boxes of pixels that hold all that has changed. They may overlap.
///
/// One box around a moving view and a thin line across the window would take in the whole window.
struct DamageRegion {
  private static let mostBoxes: Int = 8
  /// About as many pixels can be painted in the time that starting another box takes.
  private static let slack: Double = 16_000

  private var separate: [Box] = []

  /// One box if they fill most of it, since a large one is shared among threads.
  var boxes: [Box] {
    let whole = separate.reduce(Box.empty) { $0.union($1) }
    return separate.count > 1 && 2 * separate.reduce(0) { $0 + $1.area } > whole.area
      ? [whole] : separate
  }

  mutating func add(_ box: Box) {
    guard !box.isEmpty, !separate.contains(where: { $0.contains(box) }) else { return }
    func waste(_ index: Int) -> Double {
      separate[index].union(box).area - separate[index].area - box.area
    }
    guard let nearest = separate.indices.min(by: { waste($0) < waste($1) }),
      waste(nearest) <= Self.slack || separate.count == Self.mostBoxes
    else { return separate.append(box) }
    add(separate.remove(at: nearest).union(box))
  }
}

extension Box {
  var area: Double { isEmpty ? 0 : size.x * size.y }
}
