import Foundation
import TestSupport
import Testing

@testable import EaselCards

@Suite final class DocumentTests {
  /// A card in format 1, which every later Easel must open.
  static let first = """
    {"version": 1, "width": 360, "height": 504,
     "background": {"kind": "pattern", "color": "#fff8ec", "secondColor": "#ffc9d480", "angle": 90, "motif": "heart", "tileSize": 24},
     "elements": [
      {"id": "a", "x": 180, "y": 200, "width": 200, "height": 180, "rotation": -5, "shadow": 4,
       "photo": {"file": "photos/a.jpg", "frame": "star:points=7", "zoom": 1.5, "panX": 0.25, "panY": 0,
                 "border": {"width": 3, "color": "#ffffff"}}},
      {"id": "b", "x": 180, "y": 420, "width": 300, "height": 39, "rotation": 0, "shadow": 0,
       "text": {"string": "Grüße", "font": "serif", "size": 32, "isBold": true, "isItalic": false, "alignment": "center", "color": "#2b2d42"}},
      {"id": "c", "x": 40, "y": 40, "width": 50, "height": 50, "rotation": 0, "shadow": 0,
       "sticker": {"shape": "sparkle", "color": "#ffc93c", "border": {"width": 0, "color": "#ffffff"}}}]}
    """

  let library = CardLibrary(
    FileManager.default.temporaryDirectory.appending(path: "easel-test-\(UUID())"))
  let folder: CardFolder

  init() throws {
    folder = try library.create(Card(size: CGSize(width: 99, height: 99)), named: "A")
  }

  deinit { try? FileManager.default.removeItem(at: library.url) }

  @Test func formatOneIsReadAndWrittenWhole() throws {
    let card = try Card(json: Data(Self.first.utf8))
    let both = try [Data(Self.first.utf8), card.encoded()].map {
      try JSONSerialization.jsonObject(with: $0) as! NSDictionary
    }
    #expect(both[0] == both[1] && card.elements[0].shape["points"] == 7)
  }

  @Test(arguments: [
    ("\"version\": 1", "\"version\": 7", "newer Easel"), ("}]}", "}", "not JSON"),
    ("\"x\": 40, ", "", "elements[2].x is missing"),
    ("\"zoom\": 1.5", "\"zoom\": \"big\"", "elements[0].photo.zoom has the wrong"),
    ("\"zoom\": 1.5", "\"zoom\": 1.5, \"blur\": 2", "elements[0].photo.blur is not known"),
    ("\"width\": 360", "\"width\": 1e30", "width is 1e+30"),
    ("sparkle", "sprakle", "nearest is sparkle"),
    ("sparkle", "SVG: File =/etc/x.svg", "not be read from a file"),
    ("#2b2d42", "navy", "not a colour"),
    ("\"id\": \"b\"", "\"id\": \"a\"", "id of another"),
    ("photos/a.jpg", "photos/../../b.jpg", "outside"),
    ("photos/a.jpg", "/tmp/b.jpg", "outside"),
  ])
  func aDamagedCardIsExplainedAndLeftAlone(old: String, new: String, words: String) throws {
    let json = Data(Self.first.replacing(old, with: new).utf8)
    try json.write(to: folder.document)
    let error = try #require(throws: CardError.self) { try CardFile(opening: self.folder) }
    #expect(error.description.contains(words))
    #expect(try Data(contentsOf: folder.document) == json)
  }

  @Test func aLinkCannotLeadOutOfTheFolder() throws {
    try FileManager.default.createSymbolicLink(
      at: folder.url.appending(path: "photos"), withDestinationURL: library.url)
    #expect(throws: CardError.self) { try CardFile(opening: self.folder).store(photo: Data([1])) }
    try Data(Self.first.utf8).write(to: folder.document)
    #expect(throws: CardError.photoOutside("photos/a.jpg")) { try self.folder.read() }
  }

  @Test func aPhotoIsKeptUntouchedUnderItsHash() throws {
    let bytes = Data([0xFF, 0xD8, 1, 2, 3])
    let path = try CardFile(opening: folder).store(photo: bytes)
    #expect(path == "photos/\(judge(bytes, "sha256sum", "{}").text.prefix(64)).jpg")
    #expect(try Data(contentsOf: folder.place(of: path)) == bytes)
  }

  @Test func twoHundredKillsEachLeaveTheOldStateOrTheNew() throws {
    let tool = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath().deletingLastPathComponent()
      .appending(path: "CardScribbler")
    var dice = Dice(seed: 7)
    for _ in 0..<200 {
      let process = Process()
      let pipe = Pipe()
      process.executableURL = tool
      process.arguments = [folder.url.path]
      process.standardOutput = pipe
      try process.run()
      // Once it has said anything, it is doing nothing but save.
      let opening = pipe.fileHandleForReading.availableData
      usleep(.random(in: 0..<6000, using: &dice))
      kill(process.processIdentifier, SIGKILL)
      let said = String(
        decoding: opening + pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
      try pipe.fileHandleForReading.close()
      process.waitUntilExit()
      let last = try #require(said.split(separator: "\n").last.flatMap { Int($0) })
      let element = try #require(CardFile(opening: folder).saved.elements.first)
      let photo = try String(
        contentsOf: folder.place(of: #require(element.photo).file), encoding: .utf8)
      #expect(
        [last, last + 1].contains(Int(element.x))
          && photo == String(repeating: "\(Int(element.x)) ", count: 2000))
    }
  }
}
