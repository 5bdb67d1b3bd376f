import EaselTesting
import Testing

@Suite struct UIPasteboardTests {
  private let board: UIPasteboard = UIPasteboard()

  @Test func settingOneKindReplacesTheOthers() {
    let images = [UIImage(), UIImage()]
    board.strings = ["a", "b"]
    #expect(board.string == "a" && board.hasStrings && !board.hasImages && !board.hasURLs)
    board.images = images
    #expect(board.images == images && board.image == images[0] && board.strings == nil)
    board.image = nil
    #expect(!board.hasImages)
  }

  @MainActor @Test func aViewFollowsWhatItReads() throws {
    let tester = run { Live { Button("Paste") {}.disabled(!board.hasImages) } }
    #expect(try !tester.find("Paste").isEnabled)
    board.image = UIImage()
    #expect(try tester.find("Paste").isEnabled)
  }

  @Test func anAddressIsBothTextAndURL() {
    board.url = URL(string: "mailto:a@example.com")
    #expect(board.string == "mailto:a@example.com" && board.hasURLs)
    board.string = "https://example.com/a"
    #expect(board.urls?.map(\.path) == ["/a"])
  }

  @Test func anImageStaysUntilTheDesktopHasSomethingNew() {
    board.image = UIImage()
    board.receive("")
    #expect(board.hasImages)
    board.receive("news")
    #expect(!board.hasImages && board.string == "news")
  }
}
