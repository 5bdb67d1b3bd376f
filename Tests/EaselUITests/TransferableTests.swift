import EaselTesting
import Testing

private struct Recipe: Codable, Equatable, Transferable {
  var title: String

  static var transferRepresentation: some TransferRepresentation {
    CodableRepresentation(contentType: .json).suggestedFileName { "\($0.title).json" }
    ProxyRepresentation(exporting: \.title, importing: { Recipe(title: $0) })
      .exportingCondition { !$0.title.isEmpty }.visibility(.ownProcess)
  }
}

private struct Movie: Transferable {
  let file: URL
  var contents: Data?

  static var transferRepresentation: some TransferRepresentation {
    FileRepresentation(contentType: .movie) {
      SentTransferredFile($0.file)
    } importing: {
      Movie(file: $0.file, contents: try Data(contentsOf: $0.file))
    }
  }
}

private struct Bookmark: Transferable {
  let url: URL

  static var transferRepresentation: some TransferRepresentation {
    ProxyRepresentation { $0.url }
    ProxyRepresentation(importing: Bookmark.init(url:))
    ProxyRepresentation(exporting: \.self)
  }
}

/// Conforms by the underscored requirement alone.
private struct FileName: Transferable {
  let name: String

  init?(_droppedFile file: URL) { name = file.lastPathComponent }
}

@MainActor @Suite struct TransferableTests {
  private let scratch: ScratchFolder = ScratchFolder()

  @Test func theContentTypeChoosesTheRepresentation() async throws {
    let soup = Recipe(title: "Soup")
    #expect(try await soup.exported(as: nil) == Data(#"{"title":"Soup"}"#.utf8))
    #expect(try await soup.exported(as: .plainText) == Data("Soup".utf8))
    #expect(try await Recipe(importing: Data("Soup".utf8), contentType: .utf8PlainText) == soup)
    await #expect(throws: (any Error).self) { try await soup.exported(as: .png) }
    await #expect(throws: DecodingError.self) {
      try await Recipe(importing: Data("Soup".utf8), contentType: .json)
    }
  }

  @Test func modifiersLimitWhatIsExported() {
    #expect(Recipe.exportedContentTypes() == [.json])
    #expect(Recipe(title: "Soup").exportedContentTypes(.ownProcess) == [.json, .utf8PlainText])
    #expect(Recipe(title: "").exportedContentTypes(.ownProcess) == [.json])
    #expect(Recipe(title: "Soup").suggestedFilename == "Soup.json")
  }

  @Test func aTypeThatIsItsOwnProxyEnds() { #expect(Bookmark.exportedContentTypes() == [.url]) }

  @Test func aReceivedFileIsATemporaryCopy() async throws {
    let file = try scratch.write("frames", to: "a.mov")
    let movie = try await Movie(importing: file, contentType: nil)
    #expect(movie.contents == Data("frames".utf8) && movie.file != file)
    #expect(!FileManager.default.fileExists(atPath: movie.file.path))
    #expect(try await Movie(file: file).exported(as: .movie) == Data("frames".utf8))
  }

  @Test func anImageIsImportedAndExported() async throws {
    let file = try scratch.writePicture(side: 5, to: "a.png")
    let image = try await Image(importing: file, contentType: nil)
    #expect(image.size(offered: nil, nil) == size(5, 5))
    #expect(try await image.exported(as: .jpeg).starts(with: [0xFF, 0xD8]))
  }

  @Test func plainTypesTakeADropAtOnce() throws {
    let file = try scratch.write("Soup", to: "a.txt")
    #expect(drop([file], for: URL.self).value == [file])
    #expect(drop([file], for: String.self).value == [file.path])
    #expect(drop([file], for: Data.self).value == [Data("Soup".utf8)])
    #expect(drop([file], for: FileName.self).value.map(\.name) == ["a.txt"])
  }

  @Test func otherTypesImportADrop() async throws {
    let files = try [
      scratch.write(#"{"title":"Pie"}"#, to: "a.json"), scratch.write("{", to: "broken.json"),
      scratch.writePicture(side: 1, to: "a.png"), scratch.write("Soup", to: "a.txt"),
    ]
    let (recipes, warnings) = Diagnostics.collecting { drop(files, for: Recipe.self) }
    let bookmarks = drop(files, for: Bookmark.self)
    try await run { EmptyView() }.wait { !recipes.value.isEmpty && !bookmarks.value.isEmpty }
    #expect(recipes.value.map(\.title) == ["Pie", "Soup"])
    #expect(warnings.first?.contains("a.png is not of a type that Recipe imports") == true)
    #expect(bookmarks.value.map(\.url) == files)
  }

  private func drop<Item: Transferable>(_ files: [URL], for type: Item.Type) -> Model<[Item]> {
    let received = Model<[Item]>([])
    let tester = run {
      Color.red.dropDestination(for: type) { items, _ in
        received.value = items
        return true
      }
    }
    tester.drop(files, at: at(50, 50))
    return received
  }
}
