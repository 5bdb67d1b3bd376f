extension [PathCommand] {
  /// Reads SVG path data: the `d` of a `<path>`. Arcs become cubics, and shorthands are spelled out.
  package init(pathData: String) throws(PathDataError) {
    var parser = PathDataParser(scanner: NumberScanner(pathData))
    try parser.parse()
    self = parser.commands
  }
}

private struct PathDataParser {
  var scanner: NumberScanner
  private(set) var commands: [PathCommand] = []
  private var pen: PathPoint = .zero
  private var subpathStart: PathPoint = .zero
  /// What the coordinates of the current command are measured from.
  private var base: PathPoint = .zero
  private var isFirstOperand: Bool = true
  private var previousName: String = "M"

  init(scanner: NumberScanner) { self.scanner = scanner }

  mutating func parse() throws(PathDataError) {
    while let letter = scanner.next {
      let allowed = commands.isEmpty ? "Mm" : "MmLlHhVvCcSsQqTtAaZz"
      guard allowed.unicodeScalars.contains(letter) else {
        throw scanner.error(expected: commands.isEmpty ? "a move (M or m)" : "a command letter")
      }
      scanner.advance()
      var name = letter.properties.uppercaseMapping
      guard name != "Z" else {
        if commands.last != .close { commands.append(.close) }
        pen = subpathStart
        continue
      }
      // Further operands repeat the command; after a move, they draw lines.
      repeat {
        base = letter.properties.isLowercase ? pen : .zero
        isFirstOperand = true
        try read(name)
        if name == "M" { name = "L" }
      } while scanner.skipComma() || scanner.isAtNumber
    }
  }

  private mutating func read(_ name: String) throws(PathDataError) {
    switch name {
    case "M":
      subpathStart = try point()
      commands.append(.move(subpathStart))
      pen = subpathStart
    case "L": draw(.line(try point()))
    case "H": draw(.line(PathPoint(try base.x + number(), pen.y)))
    case "V": draw(.line(PathPoint(pen.x, try base.y + number())))
    case "C": draw(try .cubic(control1: point(), control2: point(), end: point()))
    case "Q": draw(try .quadratic(control: point(), end: point()))
    case "S":
      draw(try .cubic(control1: mirroredControl(ifAfter: "CS"), control2: point(), end: point()))
    case "T": draw(try .quadratic(control: mirroredControl(ifAfter: "QT"), end: point()))
    default:
      let radii = try PathPoint(number(), number())
      let arc = try EllipticalArc(
        start: pen, radii: radii, degrees: number(), isLarge: flag(), isClockwise: flag(),
        end: point())
      for command in arc.commands { draw(command) }
    }
    previousName = name
  }

  /// The last control point mirrored in the pen, if the last command was one of `names`.
  private func mirroredControl(ifAfter names: String) -> PathPoint {
    guard names.contains(previousName), let control = commands.last?.points.dropLast().last else {
      return pen
    }
    return pen + (pen - control)
  }

  private mutating func draw(_ command: PathCommand) {
    if commands.last == .close { commands.append(.move(pen)) }
    commands.append(command)
    pen = command.points.last ?? pen
  }

  private mutating func separate() {
    if !isFirstOperand { scanner.skipComma() }
    isFirstOperand = false
  }

  private mutating func number() throws(PathDataError) -> Double {
    separate()
    return try scanner.number()
  }

  private mutating func flag() throws(PathDataError) -> Bool {
    separate()
    return try scanner.flag()
  }

  private mutating func point() throws(PathDataError) -> PathPoint {
    try base + PathPoint(number(), number())
  }
}
