import EaselCodecs
import EaselDrawing
import EaselTesting
import TestSupport
import Testing

@MainActor @Suite final class SnapshotTests {
  let folder = FileManager.default.temporaryDirectory.appending(path: "easel-test-\(UUID())")

  deinit { try? FileManager.default.removeItem(at: folder) }

  /// What the assertion says of a grey square with a black stripe; nil if it passes.
  private func check(
    grey: Double = 100, stripe: CGFloat = 0, side: CGFloat = 10, line: Int = 1,
    tolerance: SnapshotTolerance = SnapshotTolerance(), _ environment: [String: String] = [:]
  ) -> String? {
    let tester = ViewTester(size: size(side, side)) {
      Color(white: grey / 255).overlay(alignment: .leading) { Color.black.frame(width: stripe) }
    }
    return Diagnostics.collecting {
      do {
        try Snapshot(
          named: "dot(size:)", besideTest: folder.path + "/DotTests.swift", line: line,
          environment: environment
        ).check(tester.pngData(), tolerance: tolerance)
        return nil
      } catch {
        return "\(error)"
      }
    }.result
  }

  private var files: [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: folder.path + "/__Snapshots__/DotTests"))
      ?? []).sorted()
  }

  @Test func itRecordsThenComparesWithinATolerance() {
    #expect(check() == nil && files == ["dot-size.png"])
    #expect(
      check(grey: 102) == nil
        && check(grey: 103)?.hasPrefix("100 of 100 pixels differ from the reference, by up to 3")
          == true
    )
    #expect(
      check(stripe: 1, tolerance: SnapshotTolerance(pixels: 0.1)) == nil
        && check(stripe: 2, tolerance: SnapshotTolerance(pixels: 0.1)) != nil)
    #expect(
      check(side: 12)?.hasPrefix("the picture is 12×12 pixels, and its reference 10×10") == true)
    #expect(check(stripe: 5, ["EASEL_RECORD": "1"]) == nil && check(stripe: 5) == nil)
  }

  @Test func aFailureLeavesTwoPicturesUntilItIsMended() throws {
    #expect(check() == nil && check(stripe: 3) != nil)
    #expect(files == ["dot-size.actual.png", "dot-size.difference.png", "dot-size.png"])
    let difference = try Bitmap.read(
      Data(contentsOf: folder.appending(path: "__Snapshots__/DotTests/dot-size.difference.png")))
    #expect(
      difference.channels(2, 5) == [255, 0, 0, 255]
        && difference.channels(3, 5) == [217, 217, 217, 255])
    #expect(check() == nil && files == ["dot-size.png"])
  }

  @Test func aMissingReferenceFailsInCI() {
    #expect(
      check(["CI": "true"])?.hasPrefix("there is no reference") == true
        && files == ["dot-size.actual.png"])
    #expect(check(["CI": "false"]) == nil)
  }

  @Test func twoAssertionsCannotShareAReference() {
    #expect(check(line: 3) == nil && check(line: 4)?.contains("lines 3 and 4") == true)
  }
}
