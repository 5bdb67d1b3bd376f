import EaselPathData
import EaselText
import Synchronization

/// Outlines that stand in for SF Symbols, in a box 16 units a side.
///
/// A listed name is a Bootstrap icon, and a letter or a number comes from the font. The endings
/// `.fill`, `.slash`, `.circle` and `.square` work on all of them, and are composed where the icon
/// set has no such icon.
package enum Symbols {
  static let box: CGRect = CGRect(x: 0, y: 0, width: 16, height: 16)
  private static let folder: String = "/usr/share/bootstrap-icons/svg"
  private static let mostCached: Int = 4096
  private static let known: Mutex<[String: Path?]> = Mutex([:])

  package static var areInstalled: Bool { FileManager.default.fileExists(atPath: folder) }

  /// Nil, with a warning, for a name that has no stand-in.
  package static func outline(named name: String) -> Path? {
    let outline = known.withLock { $0[name] } ?? make(name)
    known.withLock { known in
      if known.count >= mostCached { known.removeAll() }
      known[name] = .some(outline)
    }
    if outline == nil {
      Diagnostics.warn(
        areInstalled
          ? "there is no icon for the symbol '\(name)'"
          : "symbols cannot be drawn; install bootstrap-icons")
    }
    return outline
  }

  /// The outline, or with a warning that of the longest start of the name that has one, or else a crossed box.
  static func nearestOutline(named name: String) -> Path {
    if let outline = outline(named: name) { return outline }
    let parts = name.split(separator: ".")
    let stems = parts.indices.reversed().map { parts[..<$0].joined(separator: ".") }
    return stems.first { icons[$0] != nil }.flatMap {
      outline(named: parts.contains("fill") ? "\($0).fill" : $0)
    } ?? placeholder
  }

  /// A crossed box.
  private static let placeholder: Path =
    Path("1 1 14 14 re 1 1 m 15 15 l 15 1 m 1 15 l")?.strokedPath(StrokeStyle(lineJoin: .round))
    ?? Path()

  private static func make(_ name: String, isFilled: Bool = false) -> Path? {
    if let icon = icons[name] {
      return (isFilled ? read("\(icon)-fill") : nil)
        ?? read(icon).map { isFilled && icon.hasSuffix("circle") ? inverted($0) : $0 }
    }
    var parts = name.split(separator: ".", omittingEmptySubsequences: false)
    let ending = parts.removeLast()
    let stem = parts.joined(separator: ".")
    switch ending {
    case "fill" where !isFilled: return make(stem, isFilled: true)
    case "circle", "square": return enclosed(stem, in: String(ending), isFilled: isFilled)
    case "slash":
      let slash = Path { $0.addLines([CGPoint(x: 1.5, y: 1.5), CGPoint(x: 14.5, y: 14.5)]) }
      return make(stem, isFilled: isFilled)?.subtracting(
        slash.strokedPath(StrokeStyle(lineWidth: 3, lineCap: .round))
      )
      .union(slash.strokedPath(StrokeStyle(lineWidth: 1.1, lineCap: .round)))
    default: return nil
    }
  }

  private static func enclosed(_ name: String, in frame: String, isFilled: Bool) -> Path? {
    guard let outer = make(frame, isFilled: isFilled),
      let inner = make(name, isFilled: isFilled) ?? lettering(name)
    else { return nil }
    let shrunk = inner.applying(
      CGAffineTransform(scaleX: 0.58, y: 0.58).anchored(at: CGPoint(x: 8, y: 8)))
    // Shrinking thinned its lines.
    let mark = shrunk.union(
      shrunk.strokedPath(StrokeStyle(lineWidth: 0.35, lineJoin: .round)))
    return isFilled ? outer.subtracting(mark) : outer.union(mark)
  }

  private static func inverted(_ ringed: Path) -> Path {
    Path(ellipseIn: box).subtracting(
      ringed.intersection(Path(ellipseIn: box.insetBy(dx: 1.2, dy: 1.2))))
  }

  /// A letter, or a number of up to two digits, centred in the box.
  private static func lettering(_ name: String) -> Path? {
    guard name.allSatisfy(\.isASCII),
      (name.count == 1 && name.allSatisfy(\.isLowercase))
        || (1...2 ~= name.count && name.allSatisfy(\.isNumber))
    else { return nil }
    let text = ShapedText(
      [
        TextSpan(
          name.uppercased(),
          style: TextStyle(font: FontRequest(family: .sans), size: name.count == 1 ? 18 : 15))
      ], isRightToLeft: false)
    guard
      let outline = text.lines(width: .infinity, truncation: .tail, hasRoom: { _, _ in true }).lines
        .first?.runs(from: .zero).first?.glyphs?.outline
    else { return nil }
    return outline.offsetBy(dx: 8 - outline.boundingRect.midX, dy: 8 - outline.boundingRect.midY)
  }

  private static func read(_ icon: String) -> Path? {
    guard let data = FileManager.default.contents(atPath: "\(folder)/\(icon).svg"),
      let document = try? SVGDocument(data: data)
    else { return nil }
    return document.figures.reduce(Path()) {
      $0.union(Path(commands: $1.commands).normalized(eoFill: $1.isEvenOdd))
    }
  }
}

extension Path {
  fileprivate init(commands: [PathCommand]) {
    self.init()
    for command in commands {
      let points = command.points.map { Point($0.x, $0.y) }
      switch command {
      case .move: move(points[0])
      case .line: line(points[0])
      case .quadratic: quadratic(points[0], points[1])
      case .cubic: cubic(points[0], points[1], points[2])
      case .close: closeSubpath()
      }
    }
  }
}
