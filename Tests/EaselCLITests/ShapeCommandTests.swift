import Foundation
import TestSupport
import Testing

extension CommandTests {
  @Suite struct Shapes {
    @Test func theGalleryShowsEveryListedShape() throws {
      let lines = try Workspace().easel("shapes").lines
      let gallery = try String(
        contentsOf: Workspace.checkout.appending(path: "docs/shapes.md"), encoding: .utf8)
      #expect(lines.contains { $0.hasPrefix("star  points=5 (2...10000)  inner=0.45") })
      for line in lines {
        #expect(gallery.contains("`\(line.prefix { $0 != " " })`"), "run make gallery")
      }
    }

    @Test func drawsOnTransparencyWithNoCompiler() throws {
      let space = try Workspace()
      let outcome = space.easel(
        "shape", "circle", "--size", "40x20", "--scale", "2", "--fill", "RED", "--stroke", "#00f",
        "--line-width", "3",
        environment: ["PATH": "/nowhere"])
      #expect(outcome.lines == ["circle.png"])
      let picture = try space.picture("circle.png")
      #expect(
        [18, 22, 40].map { picture.channels($0, 20) } == [
          [0, 0, 0, 0], [0, 0, 255, 255], [255, 59, 48, 255],
        ])
    }

    @Test func aCutoutIsTheRestOfThePicture() throws {
      let space = try Workspace()
      #expect(space.easel("shape", "heart", "--size", "90x70", "-o", "a.png").status == 0)
      #expect(
        space.easel("shape", "heart", "--size", "90x70", "--cutout", "-o", "b.png").status == 0)
      // Each is flattened to within 0.05 pixel.
      #expect(
        worstDifference(
          try space.picture("a.png").alphas, try space.picture("b.png").alphas.map { 255 - $0 })
          <= 18)
    }

    @Test func aWrongSpecIsUsageAndAWrongFileIsInput() throws {
      let space = try Workspace(["logo.png": "<svg><rect width='4' height='4'/><image/></svg>"])
      #expect(space.easel("shape", "star:points=1").status == 2)
      #expect(space.easel("shape", "svg:file=none.svg").status == 1)
      #expect(
        space.easel("shape", "svg:file=logo.png").errors
          == "easel: warning: the shape leaves out <image> in logo.png\n")
      #expect(
        space.easel("shape", "svg:file=logo.png", "-o", "./logo.png").errors.contains(
          "will not write over the input"))
    }
  }
}
