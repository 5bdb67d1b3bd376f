/// A point of a path. This module has no Core Graphics, so that it builds anywhere.
package typealias PathPoint = SIMD2<Double>

/// One step of an outline, in absolute coordinates. A subpath always begins with a move.
package enum PathCommand: Equatable, Sendable {
  case move(PathPoint)
  case line(PathPoint)
  case quadratic(control: PathPoint, end: PathPoint)
  case cubic(control1: PathPoint, control2: PathPoint, end: PathPoint)
  case close

  package var points: [PathPoint] {
    switch self {
    case .move(let end), .line(let end): [end]
    case .quadratic(let control, let end): [control, end]
    case .cubic(let first, let second, let end): [first, second, end]
    case .close: []
    }
  }

  func mapped(_ move: (PathPoint) -> PathPoint) -> PathCommand {
    switch self {
    case .move(let end): .move(move(end))
    case .line(let end): .line(move(end))
    case .quadratic(let control, let end): .quadratic(control: move(control), end: move(end))
    case .cubic(let first, let second, let end):
      .cubic(control1: move(first), control2: move(second), end: move(end))
    case .close: .close
    }
  }
}
