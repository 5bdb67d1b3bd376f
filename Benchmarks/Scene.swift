import EaselShapes

/// A picture of 1024×1024 as plain data, which any renderer can draw.
struct Scene {
  struct Mark: Encodable {
    let path: Path
    /// Red, green, blue and alpha.
    var color: [Double] = []
    /// The other end of a linear gradient across the path's box.
    var secondColor: [Double]?
    var lineWidth: Double?
    var dash: [Double]?
    var clip: Path?
    /// Whether the photo fills it, stretched over its box.
    var isPhoto: Bool = false
  }

  let name: String
  let marks: [Mark]

  static var all: [Scene] {
    let hearts = scatter(Heart(), side: 300, count: 300)
    return [
      smallShapes(count: 10_000), largeShapes(),
      Scene(
        name: "strokes",
        marks: scatter(Flower(), side: 150, count: 600).map { changed($0) { $0.lineWidth = 4 } }),
      Scene(
        name: "dashes",
        marks: scatter(Flower(), side: 150, count: 300).map {
          changed($0) {
            $0.lineWidth = 3
            $0.dash = [9, 7]
          }
        }),
      Scene(
        name: "gradients",
        marks: hearts.map { changed($0) { $0.secondColor = [1, 0.9, 0.4, 0.8] } }),
      Scene(name: "photo frames", marks: hearts.map { changed($0) { $0.isPhoto = true } }),
      Scene(
        name: "one long path",
        marks: [
          Mark(
            path: Path {
              for mark in scatter(Gear(), side: 40, count: 900) { $0.addPath(mark.path) }
            }, color: [0, 0.3, 0.6, 1])
        ]),
      Scene(
        name: "clips",
        marks: scatter(Gear(), side: 180, count: 500).map {
          changed($0) { $0.clip = Heart().path(in: $0.path.boundingRect) }
        }),
    ]
  }

  static func smallShapes(count: Int) -> Scene {
    Scene(name: "small shapes", marks: scatter(Heart(), side: 18, count: count))
  }

  static func largeShapes() -> Scene {
    Scene(
      name: "large shapes",
      marks: scatter(Star(points: 7, tipRadius: .fraction(0.04)), side: 240, count: 800))
  }

  /// Moved right by `shift`, so that no two renders are alike.
  @MainActor func view(photo: Image, shift: Double) -> some View {
    Canvas { context, size in
      context.fill(Path(CGRect(origin: .zero, size: size)), with: .color(.white))
      context.translateBy(x: shift, y: 0)
      for mark in marks { mark.draw(in: context, photo: photo) }
    }
    .frame(width: 1024, height: 1024)
  }

  private static func changed(_ mark: Mark, _ change: (inout Mark) -> Void) -> Mark {
    var mark = mark
    change(&mark)
    return mark
  }

  /// Each copy has its own place, turn and colour, from the fractional parts of multiples of square roots.
  private static func scatter(_ shape: some Shape, side: Double, count: Int) -> [Mark] {
    let outline = shape.path(
      in: CGRect(x: -side / 2, y: -side / 2, width: side, height: side))
    return (1...count).map { index in
      func spread(_ prime: Double) -> Double {
        (Double(index) * prime.squareRoot()).truncatingRemainder(dividingBy: 1)
      }
      let place = CGAffineTransform(
        translationX: 1024 * spread(2), y: 1024 * spread(3)
      ).rotated(by: 6.3 * spread(5))
      return Mark(path: outline.applying(place), color: [spread(7), spread(11), spread(13), 0.8])
    }
  }
}

extension Scene.Mark {
  fileprivate func draw(in context: GraphicsContext, photo: Image) {
    func paint(_ channels: [Double]) -> Color {
      Color(red: channels[0], green: channels[1], blue: channels[2], opacity: channels[3])
    }
    var context = context
    if let clip = isPhoto ? path : clip { context.clip(to: clip) }
    if isPhoto {
      context.draw(photo, in: path.boundingRect)
    } else if let secondColor {
      let box = path.boundingRect
      let ramp = Gradient(colors: [paint(color), paint(secondColor)])
      context.fill(
        path,
        with: .linearGradient(
          ramp, startPoint: box.origin, endPoint: CGPoint(x: box.maxX, y: box.maxY)))
    } else if let lineWidth {
      let pen = StrokeStyle(
        lineWidth: lineWidth, lineCap: .round, lineJoin: .round,
        dash: dash?.map { CGFloat($0) } ?? [])
      context.stroke(path, with: .color(paint(color)), style: pen)
    } else {
      context.fill(path, with: .color(paint(color)))
    }
  }
}
