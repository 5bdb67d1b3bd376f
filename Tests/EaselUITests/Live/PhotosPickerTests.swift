import EaselCodecs
import EaselDrawing
import EaselTesting
import TestSupport
import Testing

@MainActor @Suite struct PhotosPickerTests {
  private let scratch: ScratchFolder = ScratchFolder()
  private let one: Model<PhotosPickerItem?> = Model(nil)
  private let many: Model<[PhotosPickerItem]> = Model([])

  init() throws {
    for name in ["a.png", "b.png", "Trips/c.png"] { try scratch.writePicture(side: 3, to: name) }
    try scratch.write("frames", to: "film.mov")
    try scratch.write("words", to: "note.txt")
  }

  private func start(@ViewBuilder _ content: () -> some View) -> ViewTester {
    ViewTester { content().environment(\.photoLibraryFolder, scratch.url) }
  }

  private var chosenNames: [String?] {
    many.value.map { $0.itemIdentifier.map { URL(filePath: $0).lastPathComponent } }
  }

  @Test func aPickerInAToolbarButtonGetsTheClick() async throws {
    let diary = Diary()
    let tester = start {
      NavigationStack {
        Color.red.toolbar {
          ToolbarItem(placement: .bottomBar) {
            Button(action: { diary.note("outer") }) {
              PhotosPicker("Photos", selection: one.binding, matching: .images)
            }
          }
        }
      }
    }
    try tester.tap("Photos")
    #expect(tester.labels.filter { $0.contains(".") } == ["a.png", "b.png"])
    try tester.tap("b.png")
    let item = try #require(one.value)
    #expect(!tester.labels.contains("b.png") && diary.take().isEmpty)
    #expect(item.supportedContentTypes == [.png] && item.itemIdentifier == nil)
    let contents = try Data(contentsOf: scratch.url.appending(path: "b.png"))
    #expect(try await item.loadTransferable(type: Data.self) == contents)
    #expect(try await item.loadTransferable(type: String.self) == nil)
  }

  @Test func severalAreChosenInOrderUpToTheLimit() throws {
    let tester = start {
      PhotosPicker("Photos", selection: many.binding, maxSelectionCount: 2, photoLibrary: .shared())
    }
    for label in ["Photos", "Trips", "c.png", "Enclosing folder", "a.png", "b.png"] {
      try tester.tap(label)
    }
    #expect(many.value.isEmpty)
    try tester.tap("Add 2 Photos")
    #expect(chosenNames == ["c.png", "a.png"])
    for label in ["Photos", "a.png", "Cancel"] { try tester.tap(label) }
    #expect(chosenNames == ["c.png", "a.png"])
  }

  @Test func aContinuousSelectionChangesAtEachClick() throws {
    let isPresented = Model(true)
    let tester = start {
      Color.red.photosPicker(
        isPresented: isPresented.binding, selection: many.binding, selectionBehavior: .continuous,
        matching: .not(.images), photoLibrary: .shared())
    }
    #expect(tester.labels.filter { $0.contains(".") } == ["film.mov"])
    try tester.tap("film.mov")
    #expect(chosenNames == ["film.mov"])
    try tester.tap("Done")
    #expect(!isPresented.value)
  }

  @Test func aLargeFolderIsShownInPages() throws {
    for index in 100..<160 { try scratch.writePicture(side: 1, to: "\(index).png") }
    let tester = start { PhotosPicker("Photos", selection: one.binding) }
    try tester.tap("Photos")
    #expect(tester.findAll("b.png").isEmpty)
    try tester.adjust("Page 1 of 2", .increment)
    #expect(tester.findAll("b.png").count == 1)
  }

  @Test func theHandlerHearsOfSuccessAndFailure() async throws {
    let results = Model<[String: Bool]>([:])
    for name in ["a.png", "gone.png"] {
      let item = PhotosPickerItem(itemIdentifier: scratch.url.appending(path: name).path)
      item.loadTransferable(type: Image.self) { results.value[name] = (try? $0.get()) != nil }
    }
    try await start { EmptyView() }.wait { results.value.count == 2 }
    #expect(results.value == ["a.png": true, "gone.png": false])
  }

  @Test func theCompatibleEncodingConvertsToJPEG() async throws {
    let picture = try Bitmap.of(width: 4, height: 4) { _, _ in 0xFF00_00FF }.webp(quality: 1)
    try scratch.write(picture, to: "d.webp")
    let tester = start {
      PhotosPicker("Photos", selection: one.binding, preferredItemEncoding: .compatible)
    }
    for label in ["Photos", "d.webp"] { try tester.tap(label) }
    #expect(one.value?.supportedContentTypes == [.jpeg])
    #expect(
      try await one.value?.loadTransferable(type: Data.self)?.prefix(2) == Data([0xFF, 0xD8]))
  }
}
