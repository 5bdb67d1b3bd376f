import EaselCodecs
import EaselDrawing
import EaselFiles
import Foundation
import TestSupport
import Testing

/// Every file in Photos shows the same four quarters, 64×32 when upright, and was written by Pillow.
/// "swapped-primaries" stores red as blue, with a profile that says so.
@Suite struct PhotoTests {
  static let folder = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "Photos")
  static let names = try! FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()

  func file(_ name: String) throws -> Data {
    try Data(contentsOf: Self.folder.appending(path: name))
  }

  func expectQuarters(_ bitmap: Bitmap) {
    let found = [(1, 1), (3, 1), (1, 3), (3, 3)].flatMap {
      bitmap.channels(bitmap.width * $0 / 4, bitmap.height * $1 / 4)
    }
    #expect(
      worstDifference(
        found, [200, 70, 50, 255, 60, 160, 80, 255, 50, 80, 200, 255, 255, 255, 255, 255]) <= 5)
  }

  @Test(arguments: names) func comesOutUprightAndInSRGB(name: String) throws {
    let bitmap = try Bitmap.read(file(name))
    #expect(bitmap.width == 64 && bitmap.height == 32)
    expectQuarters(bitmap)
  }

  @Test(arguments: names) func cutShortIsAnError(name: String) throws {
    let whole = try file(name)
    for length in [0, 5, 20, whole.count / 2] {
      #expect(throws: CodecError.self) { try Bitmap.read(whole.prefix(length)) }
    }
  }

  @Test func aJPEGThatIsDrawnSmallIsDecodedSmall() throws {
    let small = try Photo(file: file("turned-6.jpg")).decode(atLeast: CGSize(width: 14, height: 5))
      .pixels
    #expect(small.width == 16 && small.height == 8)
    expectQuarters(small)
  }

  @Test func aJPEGsPixelsDoNotDependOnWhatWasAskedEarlier() throws {
    let small = CGSize(width: 14, height: 7)
    let used = try Photo(file: file("turned-6.jpg"))
    _ = used.bitmap(atLeast: CGSize(width: 64, height: 32))
    let fresh = try Photo(file: file("turned-6.jpg"))
    #expect(used.bitmap(atLeast: small).allPixels == fresh.bitmap(atLeast: small).allPixels)
    #expect(try used.decode(atLeast: small).width == 16)
  }

  @Test func whatIsEmbeddedHasNoMetadataAndNeedsNone() throws {
    let original = try file("labelled.jpg") + Data("SECRET video".utf8)
    let embedded = try #require(try Photo(file: original).originalData)
    #expect(embedded.firstRange(of: Data("SECRET".utf8)) == nil)
    #expect(try Bitmap.read(embedded).allPixels == Bitmap.read(original).allPixels)
    for name in ["turned-3.jpg", "cmyk.jpg", "swapped-primaries.jpg"] {
      #expect(try Photo(file: file(name)).originalData == nil)
    }
  }

  @Test func aFileIsNotReplacedUnlessAskedAndAFailureLeavesNothing() throws {
    let folder = FileManager.default.temporaryDirectory.appending(path: "\(UUID())").path
    defer { try? FileManager.default.removeItem(atPath: folder) }
    for byte: UInt8 in [1, 2] { try WholeFile.write(Data([byte]), to: folder + "/inner/a") }
    #expect(throws: POSIXError.self) {
      try WholeFile.write(Data([3]), to: folder + "/inner/a", replacing: false)
    }
    #expect(throws: POSIXError.self) { try WholeFile.write(Data([3]), to: folder + "/inner") }
    #expect(FileManager.default.contents(atPath: folder + "/inner/a") == Data([2]))
    #expect(
      try FileManager.default.subpathsOfDirectory(atPath: folder).sorted() == ["inner", "inner/a"])
  }
}
