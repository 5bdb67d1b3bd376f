import EaselUI
import Testing

@MainActor @Suite struct ControlTests {
  final class Model: ObservableObject {
    @Published var count = 0
  }

  @Test func anObjectAnnouncesAChangeBeforeMakingIt() {
    let model = Model()
    var seen: [Int] = []
    let subscription = model.objectWillChange.sink { seen.append(model.count) }
    ObservedObject(wrappedValue: model).projectedValue.count.animation().wrappedValue = 5
    subscription.cancel()
    model.count = 6
    #expect(seen == [0])
  }

  struct Owner: View {
    @StateObject var model = Model()
    let log: Log<Int>

    var body: some View { Reader(log: log).environmentObject(model) }
  }

  struct Reader: View {
    @EnvironmentObject var model: Model
    let log: Log<Int>

    var body: some View {
      log.add(model.count).onAppear { model.count += 1 }
    }
  }

  @Test func aStateObjectLastsAndReachesDownThroughTheEnvironment() {
    let log = Log<Int>()
    let renderer = ImageRenderer(content: Owner(log: log))
    _ = (renderer.cgImage, renderer.cgImage)
    #expect(log.values == [0, 1, 1])
  }

  struct Flag: ButtonStyle {
    @Environment(\.isEnabled) var isEnabled

    func makeBody(configuration: Configuration) -> some View {
      isEnabled && !configuration.isPressed ? Color.blue : Color.red
    }
  }

  @Test func buttonsFollowTheirStyleAndTint() {
    #expect(
      Button("a") {}.buttonStyle(Flag()).disabled(false).disabled(true).pixels(1, 1)(0, 0) == red)
    #expect(Button(action: {}) { Rectangle() }.pixels(1, 1)(0, 0) == blue)
    #expect(Button(action: {}) { Rectangle() }.tint(.red).pixels(1, 1)(0, 0) == red)
  }

  @Test func aSlidersThumbShowsItsValue() {
    let pixel = Slider(value: .constant(7.5), in: 5...15).pixels(127, 31)
    #expect(
      pixel(10, 15) == blue && pixel(38, 15) == [255, 255, 255, 255] && pixel(100, 15)[3] == 51)
  }

  @Test func aCapturedViewFillsItsImageWithNoBandAtTheTop() throws {
    let view = try #require(
      UIHostingController(rootView: Color.red.frame(width: 20, height: 10)).view)
    view.bounds = CGRect(origin: .zero, size: view.intrinsicContentSize)
    let image = UIGraphicsImageRenderer(size: view.bounds.size).image { _ in
      view.drawHierarchy(in: view.bounds, afterScreenUpdates: true)
    }
    let pixel = Image(uiImage: image).pixels(20, 10)
    #expect(image.cgImage?.width == 60 && pixel(0, 0) == red && pixel(19, 9) == red)
  }

  @Test func savedPhotosGoToTheConfiguredFolderAndNeverReplaceEachOther() throws {
    let home = FileManager.default.temporaryDirectory.appending(path: "\(UUID())")
    try FileManager.default.createDirectory(
      at: home.appending(path: ".config"), withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: home) }
    try Data("XDG_PICTURES_DIR=\"$HOME/Mes images\"\n".utf8).write(
      to: home.appending(path: ".config/user-dirs.dirs"))
    let album = PhotosAlbum(environment: ["HOME": home.path])
    let places = try (0..<3).map { try album.save(Data([$0]), extension: "png") }
    #expect(try places.map { try Data(contentsOf: $0)[0] } == [0, 1, 2])
    #expect(
      try FileManager.default.contentsOfDirectory(atPath: home.path + "/Mes images").count == 3)
  }
}
