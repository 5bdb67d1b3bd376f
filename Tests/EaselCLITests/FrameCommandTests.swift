import EaselCodecs
import EaselDrawing
import Foundation
import TestSupport
import Testing

extension CommandTests {
  @Suite struct Frame {
    /// A folder with a photo whose left half is red and whose right half is blue.
    func workspace() throws -> Workspace {
      let space = try Workspace(["in/empty.jpg": ""])
      let photo = Bitmap.of(width: 200, height: 100) { x, _ in x < 100 ? 0xFF00_00FF : 0xFFFF_0000 }
      try PNG.encode(photo).write(to: space.folder.appending(path: "in/a.png"))
      return space
    }

    @Test func goesOnPastABadFileAndKeepsEdgesClean() throws {
      let space = try workspace()
      let outcome = space.easel(
        "frame", "in", "--shape", "circle", "--size", "50x50", "--focus", "1,0.5", "--border",
        "white", "--border-width", "4", "-o", "out/")
      #expect(
        outcome.status == 1 && outcome.lines == ["out/a.png"]
          && outcome.errors == "easel: error: in/empty.jpg: the file is empty\n")
      let picture = try space.picture("out/a.png")
      #expect(
        picture.channels(10, 25) == [0, 0, 255, 255] && picture.channels(0, 0) == [0, 0, 0, 0])
      #expect(
        picture.allPixels.filter { $0 >> 24 < 255 }.allSatisfy { $0 == ($0 >> 24) * 0x0101_0101 })
    }

    @Test func aMatAShadowAndAJPEGsBackground() throws {
      let space = try workspace()
      func corner(_ options: String..., at spot: (Int, Int) = (1, 1)) throws -> [Int] {
        try Bitmap.read(
          space.easel(["frame", "in/a.png", "--shape", "circle", "-o", "-"] + options).data
        ).channels(spot.0, spot.1)
      }
      #expect(try corner("--mat", "#0f0") == [0, 255, 0, 255])
      #expect(try corner("--shadow", "4", at: (100, 88))[3] > 30)
      #expect(
        worstDifference(
          try corner("--format", "jpg", "--background", "#808080"), [128, 128, 128, 255]) <= 1)
    }

    @Test func neverWritesOverAPhoto() throws {
      #expect(
        try workspace().easel("frame", "in/a.png", "-o", "in/").errors.contains(
          "will not write over the input"))
    }

    @Test func previewsMakeThePagesOfOnePDF() throws {
      let space = try Workspace([
        "A.swift":
          "#Preview { Text(\"one\") }\n#Preview { Color(white: [0.5][1]) }\n#Preview { Text(\"two\") }"
      ])
      #expect(space.easel("render", "A.swift", "-o", "a.pdf").status == 1)
      let text = judge(
        try Data(contentsOf: space.folder.appending(path: "a.pdf")), "pdftotext", "{}", "-"
      ).text
      #expect(
        text.split(separator: "\u{C}").map { $0.trimmingCharacters(in: .newlines) } == [
          "one", "two",
        ])
    }
  }
}
