extension Path {
  /// All that lies within `reach` of the outline.
  func band(reach: CGFloat) -> Path {
    let pen = StrokeStyle(lineWidth: 2 * reach, lineCap: .round, lineJoin: .round)
    let pieces = loops.flatMap(\.pieces).map { piece in
      Path {
        $0.move(to: piece.start.point)
        if piece.isLine {
          $0.extend(to: piece.end)
        } else {
          $0.curve(piece.control1, piece.control2, to: piece.end)
        }
      }
    }
    guard Self.areCrowded(pieces, reach: reach) else { return strokedPath(pen) }
    // In a scribble, every stroke crosses every other. Joined by halves, most crossings are never met.
    func union(_ some: ArraySlice<Path>) -> Path {
      guard some.count > 1 else { return some.first?.strokedPath(pen) ?? Path() }
      return union(some.prefix(some.count / 2)).union(union(some.dropFirst(some.count / 2)))
    }
    return union(pieces[...])
  }

  /// Whether the band of a typical piece may cross those of more than fifty others.
  private static func areCrowded(_ pieces: [Path], reach: CGFloat) -> Bool {
    let boxes = pieces.map { $0.boundingRect.insetBy(dx: -reach, dy: -reach) }
    let samples = stride(from: 0, to: boxes.count, by: boxes.count / 32 + 1).map {
      boxes[$0]
    }
    return samples.reduce(0) { sum, sample in sum + boxes.filter(sample.intersects).count } > 50
      * samples.count
  }
}
