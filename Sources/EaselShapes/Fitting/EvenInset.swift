/// The points of a shape that are at least `amount` from its outline. A negative amount grows it.
struct EvenInset<Base: Shape>: InsettableShape {
  var base: Base
  var amount: CGFloat

  func inset(by amount: CGFloat) -> EvenInset {
    EvenInset(base: base, amount: self.amount + amount)
  }

  var animatableData: AnimatablePair<Base.AnimatableData, CGFloat> {
    get { AnimatablePair(base.animatableData, amount) }
    set { (base.animatableData, amount) = (newValue.first, newValue.second) }
  }

  func path(in rect: CGRect) -> Path {
    let outline: Path = base.path(in: rect)
    guard amount != 0, amount.isFinite, !outline.isEmpty else { return outline }
    guard 2 * amount < min(rect.width, rect.height) else { return Path() }
    let band: Path = outline.strokedPath(StrokeStyle(lineWidth: 2 * abs(amount), lineJoin: .round))
    guard amount > 0 else { return outline.union(band) }
    var result: Path = Path()
    for loop in outline.subtracting(band).loops { add(loop, to: &result, keepingMitersIn: outline) }
    return result
  }

  /// Insetting a tight curve leaves a sharp corner, and a border's miter there would poke out of
  /// the shape. Such a corner gets two facets, too short to see, whose miter ends on the outline.
  private func add(_ loop: Loop, to path: inout Path, keepingMitersIn outline: Path) {
    let reach: Double = amount
    path.move(to: loop.pieces[0].start.point)
    for (piece, next) in zip(loop.pieces, loop.pieces.dropFirst() + [loop.pieces[0]]) {
      if piece.isLine {
        path.addLine(to: piece.end.point)
      } else {
        path.curve(piece.control1, piece.control2, to: piece.end)
      }
      let turn: Double = piece.endDirection.angle(to: next.startDirection)
      let outwards: Vector = (piece.endDirection - next.startDirection).unit
      var (inside, outside): (Double, Double) = (reach, reach / cos(turn / 2))
      guard outside > 1.01 * reach,
        !outline.contains((piece.end + outwards * (0.999 * outside)).point)
      else { continue }
      for _ in 0..<10 {
        let middle: Double = (inside * outside).squareRoot()
        if outline.contains((piece.end + outwards * middle).point) {
          inside = middle
        } else {
          outside = middle
        }
      }
      let heading: Vector = piece.endDirection.turned(by: turn / 2)
      let spread: Double = Double(signOf: turn, magnitudeOf: acos(min(1, reach / inside)))
      let tip: Vector = piece.end + heading.turned(by: -spread) * (reach * 1e-5)
      path.addLine(to: tip.point)
      path.addLine(to: (tip + heading.turned(by: spread) * (reach * 1e-5)).point)
    }
    path.closeSubpath()
  }
}
