import EaselCards
import EaselExport

/// Drags the front photo round a card of twenty 12-megapixel photos, in the real editor at 2×.
@MainActor
enum DragBenchmark {
  static func run() throws {
    let library = CardLibrary(
      FileManager.default.temporaryDirectory.appending(path: "easel-\(UUID())"))
    defer { try? FileManager.default.removeItem(at: library.url) }
    let folder = try library.create(
      Card(size: CGSize(width: 432, height: 432)), named: "Twenty")
    try fill(CardFile(opening: folder))
    let editor = try CardEditor(folder)
    // The middle of the desk, which the front photo covers.
    let grip = CGPoint(x: 407, y: 396)
    let dragging = Interaction(
      view: AnyView(CardsApp(library: library, editor: editor).view),
      size: CGSize(width: 1080, height: 740), scale: 2,
      opening: [.pointerUp(grip), .pointerDown(grip)], isReady: { !editor.isLoadingPhotos },
      input: { frame in
        let angle = Double(frame) / 100 * 2 * .pi
        return .pointerMoved(
          CGPoint(x: grip.x + 200 * sin(angle), y: grip.y + 200 * sin(2 * angle)))
      })
    try dragging.reportFrameTimes("dragging", frames: 1001)
    try dragging.reportFrameRate("dragging")
  }

  /// Each photo is a different file, with a frame, a border and a shadow, and overlaps its neighbours.
  private static func fill(_ file: CardFile) throws {
    let frames = ["heart", "rounded-rectangle", "scallop", "circle", "rectangle"]
    var card = file.saved
    for index in 0..<20 {
      let hues: [Color] = (0..<9).map {
        Color(hue: Double(index + 7 * $0) / 20, saturation: 0.6, brightness: 0.9)
      }
      let photo = try AngularGradient(colors: hues, center: .center)
        .exported(
          as: .jpeg,
          options: ExportOptions(size: CGSize(width: 4000, height: 3000), resolution: .scale(1)))
      let place = CGPoint(x: 56 + index % 5 * 80, y: 66 + index / 5 * 100)
      var element = CardElement(
        center: index == 19 ? CGPoint(x: 216, y: 216) : place, size: CGSize(width: 130, height: 120)
      )
      var content = PhotoContent(file: try file.store(photo: photo))
      content.frame = StoredShape(frames[index % 5])
      content.border.width = 3
      element.photo = content
      element.shadow = 4
      card.elements.append(element)
    }
    try file.save(card)
  }
}
