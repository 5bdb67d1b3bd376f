import EaselShapes
import TestSupport
import Testing

@Suite struct SpecTests {
  @Test func aSpecIsTheShapeItNames() throws {
    let expected = Star(points: 7, tipRadius: .fraction(0.1)).path(in: square)
    #expect(try ShapeSpec(" Star : Points=7, corner = 0.1,").path(in: square) == expected)
  }

  @Test(arguments: ShapeKind.all) func readsBackFromItsTextAndFromJSON(kind: ShapeKind) throws {
    var dice = Dice(seed: 4)
    let spec = dice.spec(of: kind)
    #expect(try ShapeSpec(spec.description).path(in: square) == spec.path(in: square))
    #expect(try JSONDecoder().decode(ShapeSpec.self, from: JSONEncoder().encode(spec)) == spec)
  }

  @Test(arguments: [
    ("haert", "the nearest is heart"), ("bubble", "speech-bubble"),
    ("star:pionts=5", "did you mean points?"),
    ("star:points=1", "from 2 to 10000"), ("star:inner=nan", "from 0.05 to 1"),
    ("gear:teeth=7.5", "whole number"),
    ("star:inner=0,5", "as in 0.5"), ("star:inner=1,inner=1", "twice"),
    ("circle:corner=1", "it has none"),
    ("svg", "svg:file="), ("svg:path=M0 0 L", "at character 7"),
    ("svg:file=/no/such.svg", "no such file"),
  ])
  func errorsSayWhatWouldBeRight(text: String, hint: String) {
    #expect(
      #expect(throws: ShapeError.self) { try ShapeSpec(text) }?.description.contains(hint) == true)
  }

  @Test func pathDataMayHoldCommas() throws {
    let spec = try ShapeSpec("svg:path=M5,5 h2 v1 h-2z,stretch=yes")
    #expect(spec.path(in: square).description == "0 0 m 100 0 l 100 100 l 0 100 l h")
  }

  func shape(_ text: String) throws -> SVGShape {
    let file = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).svg")
    try Data(text.utf8).write(to: file)
    defer { try? FileManager.default.removeItem(at: file) }
    return try SVGShape(contentsOf: file)
  }

  @Test func aFileGivesItsFilledFiguresAndNamesTheRest() throws {
    let shape = try shape(
      """
      \n<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"><title>A &amp; B</title>
        <defs><path d="M0 0h999v999z"/></defs>
        <g transform="translate(50) scale(2)" style="fill-rule: evenodd">
          <path fill="red" d="M-25 0h25v25h-25z M-20 5h5v5h-5z"/>
        </g>
        <circle cx="75" cy="75" r="25px" stroke="blue"/><rect display="none" width="999" height="9"/>
        <polygon points="0,0 10,0 0,10" transform="rotate(90 0 100) translate(-10 90)"/>
        <text>hello</text>
      </svg>
      """)
    #expect(isClose(shape.path(in: square).area, 2500 - 100 + 625 * .pi + 50, within: 10))
    #expect(shape.unusedContent == ["colours", "strokes", "<text>"])
  }

  @Test(arguments: [
    ("", "empty"), ("<html/>", "not <svg>"), ("<svg>\n<path d='M0 0h9v9z'/>", "cut short"),
    ("GIF89a", "well-formed"),
    ("<svg>\n<path d='M0 0 X'/></svg>", "line 2: in the d of <path>, at character 6"),
    ("<svg><path fill='none' d='M0 0h9v9'/></svg>", "convert them"),
    ("<svg><rect width='50%' height='1'/></svg>", "'50%'"),
  ])
  func aFileThatCannotBeUsedSaysWhy(text: String, hint: String) {
    #expect(
      #expect(throws: ShapeError.self) { try shape(text) }?.description.contains(hint) == true)
  }
}
