import EaselCodecs
import EaselDrawing
import Foundation
import TestSupport
import Testing

extension CommandTests {
  @Suite struct Assets {
    @Test func imagesColoursAndFontsComeFromTheAssets() throws {
      let space = try Workspace([
        "A.swift": """
        #Preview("image") { Image("Dunes") }
        #Preview("colour") { Color("Sand") }
        #Preview("loose") { Image("dot") }
        #Preview("font") { Text("a").font(.custom("Qzicksand", size: 9)) }
        """
      ])
      func render(_ options: String...) -> String {
        space.easel(["render", "A.swift", "--size", "fit", "--scale", "1"] + options).errors
      }
      let missing = render()
      #expect(
        ["no image named 'Dunes'", "no colour named 'Sand'", "no font named 'Qzicksand'"]
          .allSatisfy(missing.contains))

      let art = space.folder.appending(path: "art")
      try FileManager.default.copyItem(at: Workspace.checkout.appending(path: "Examples"), to: art)
      try PNG.encode(.of(width: 6, height: 6) { _, _ in 0xFF00_00FF }).write(
        to: art.appending(path: "dot@3x.png"))
      // An installed font, under a name that is not installed.
      var font = try Data(
        contentsOf: URL(filePath: "/usr/share/fonts/truetype/quicksand/Quicksand-Regular.ttf"))
      for encoding in [String.Encoding.utf8, .utf16BigEndian] {
        font.replace("Quicksand".data(using: encoding)!, with: "Qzicksand".data(using: encoding)!)
      }
      try font.write(to: art.appending(path: "Own.ttf"))

      #expect(render("--assets", "art") == "")
      #expect(try space.picture("colour.png").channels(0, 0) == [255, 243, 217, 255])
      #expect(
        try space.picture("image.png").width == 120
          && space.picture("image.png").channels(0, 0)[2] > 200)
      #expect(try space.picture("loose.png").width == 2)
      #expect(render("--assets", "art", "--appearance", "dark") == "")
      #expect(
        try space.picture("colour.png").channels(0, 0) == [0x24, 0x20, 0x38, 255]
          && space.picture("image.png").channels(0, 0)[2] < 20)
    }
  }
}
