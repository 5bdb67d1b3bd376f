import EaselDrawing

/// What a style comes to, once its frame and environment are known.
public struct _Paint {
  package var paint: Paint
  var finish: StyleEffects?

  package init(_ paint: Paint) { self.paint = paint }

  package func opacity(_ factor: Float) -> _Paint {
    var faded = self
    faded.paint = paint.opacity(factor)
    return faded
  }

  package func addingEffects(_ change: (inout StyleEffects.Steps) -> Void) -> _Paint {
    var result = self
    var steps = finish?.steps ?? StyleEffects.Steps()
    change(&steps)
    result.finish = StyleEffects(steps)
    return result
  }
}

/// What a style does to a mark besides colouring it.
package final class StyleEffects {
  package struct Steps {
    package var shadows: [Effect.Shadow] = []
    package var blend: Blend = .normal
    /// How much it blurs what is behind.
    package var frost: Double?
  }

  let steps: Steps

  init(_ steps: Steps) { self.steps = steps }

  fileprivate func apply(with painter: Painter, paint: Paint, to mark: (Painter, Paint) -> Void) {
    let solid: Paint = .color(RGBA(red: 0, green: 0, blue: 0))
    var painter = painter
    if steps.blend != .normal { painter.blend = steps.blend }
    for shadow in steps.shadows where !shadow.isInverted {
      painter.layer(.shadow(shadow)) { mark($0, paint) }
    }
    if let sigma = steps.frost {
      // As one mark, the pane casts one shadow.
      painter.layer {
        $0.layer(.frost(sigma: sigma)) { mark($0, solid) }
        mark($0, paint)
      }
    } else {
      mark(painter, paint)
    }
    for shadow in steps.shadows where shadow.isInverted {
      painter.layer(.mask(painter.sheet { mark($0, solid) }, isInverted: false)) {
        $0.layer(.shadow(shadow)) { mark($0, solid) }
      }
    }
  }
}

extension _Paint {
  /// Has `mark` paint with this ink, and as often again as its finish needs.
  @inline(__always)
  package func apply(with painter: Painter, to mark: (Painter, Paint) -> Void) {
    guard let finish else { return mark(painter, paint) }
    finish.apply(with: painter, paint: paint, to: mark)
  }
}
