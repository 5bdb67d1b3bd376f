/// A shape that can move its outline inwards, and so can be stroked inside its frame.
public nonisolated protocol InsettableShape: Shape {
  associatedtype InsetShape: InsettableShape

  func inset(by amount: CGFloat) -> InsetShape
}

/// A built-in shape, which is inset by building it anew in a smaller rectangle.
package nonisolated protocol RectInsettable: Shape {
  /// The path in `rect`, which is already smaller by `inset` on each side.
  func path(in rect: CGRect, inset: CGFloat) -> Path
}

extension RectInsettable {
  package func path(in rect: CGRect, inset: CGFloat) -> Path { path(in: rect) }
}

package struct InsetRectShape<Base: RectInsettable>: InsettableShape {
  package var base: Base
  package var amount: CGFloat

  package init(base: Base, amount: CGFloat) {
    self.base = base
    self.amount = amount
  }

  package func path(in rect: CGRect) -> Path {
    let width = rect.width - 2 * amount
    let height = rect.height - 2 * amount
    if rect.isNull || width < 0 || height < 0 { return Path() }
    return base.path(
      in: CGRect(x: rect.minX + amount, y: rect.minY + amount, width: width, height: height),
      inset: amount)
  }

  package func inset(by amount: CGFloat) -> InsetRectShape {
    InsetRectShape(base: base, amount: self.amount + amount)
  }

  package var animatableData: AnimatablePair<Base.AnimatableData, CGFloat> {
    get { AnimatablePair(base.animatableData, amount) }
    set {
      base.animatableData = newValue.first
      amount = newValue.second
    }
  }
}
