import EaselUI
import Testing

@Suite struct FoundationTests {
  @Test func directoriesAreThoseOfFileManager() {
    let pairs: [(URL, FileManager.SearchPathDirectory)] = [
      (.documentsDirectory, .documentDirectory), (.cachesDirectory, .cachesDirectory),
      (.applicationSupportDirectory, .applicationSupportDirectory),
      (.downloadsDirectory, .downloadsDirectory), (.picturesDirectory, .picturesDirectory),
    ]
    for (url, directory) in pairs {
      #expect(url == FileManager.default.urls(for: directory, in: .userDomainMask).first)
    }
    #expect(URL.libraryDirectory.path.hasPrefix(URL.homeDirectory.path))
  }

  @Test func defaultsTakeValuesByKey() throws {
    let defaults = try #require(UserDefaults(suiteName: "easel-test-values"))
    defaults.setValue(["a": [1, 2]], forKey: "key")
    #expect(defaults.value(forKey: "key") as? [String: [Int]] == ["a": [1, 2]])
    defaults.setValue(true, forKey: "key")
    let refused = Diagnostics.collecting { defaults.setValue([Color.red], forKey: "key") }
    #expect(refused.warnings.count == 1 && defaults.bool(forKey: "key"))
    defaults.setValue(nil, forKey: "key")
    #expect(defaults.value(forKey: "key") == nil)
  }

  @Test func aLocalizedStringFormatsNumbersAndKeepsMarkdown() {
    let german = Locale(identifier: "de_DE")
    #expect(String(localized: "**\(1234)** \("cats")", locale: german) == "**1.234** cats")
    #expect(String(localized: "\(2.5, specifier: "%.2f")", locale: german) == "2,50")
    #expect(String(localized: "greeting", defaultValue: "Hello", comment: "A title") == "Hello")
  }
}
