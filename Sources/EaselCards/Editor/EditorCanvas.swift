import EaselShapes

/// The card on its desk, as large as fits, with all that the pointer can do to it.
struct EditorCanvas: View {
  /// The name of the card's own coordinates.
  static let space: String = "card"

  let editor: CardEditor
  @Environment(\.displayScale) private var displayScale: CGFloat
  @Environment(\.colorScheme) private var scheme: ColorScheme

  var body: some View {
    GeometryReader { room in
      let size = editor.card.size
      let zoom: Double = max(
        0.01, min((room.size.width - 80) / size.width, (room.size.height - 96) / size.height))
      ZStack {
        Color(white: scheme == .dark ? 0.09 : 0.91).onTapGesture { editor.select(nil) }
        EditableCard(editor: editor, zoom: zoom, density: zoom * displayScale).scaleEffect(zoom)
          .frame(width: 0, height: 0)
        Hint(editor: editor).frame(maxHeight: .infinity, alignment: .bottom).padding(12)
          .allowsHitTesting(false)
      }
      .dropDestination(for: URL.self) { files, point in
        let x: Double = (point.x - room.size.width / 2) / zoom + size.width / 2
        let y: Double = (point.y - room.size.height / 2) / zoom + size.height / 2
        editor.addPhotos(
          files, at: CGPoint(x: x.kept(in: 0...size.width), y: y.kept(in: 0...size.height)))
        return true
      }
    }
    .clipped().contentShape(Rectangle())
  }
}

private struct EditableCard: View {
  let editor: CardEditor
  let zoom: Double
  /// Pixels of the screen to a point of the card.
  let density: Double

  var body: some View {
    let card = editor.card
    CardView(
      card: card, photos: .previews(editor.previews, of: editor.folder, pixelsPerPoint: density),
      hidden: editor.mode == .typing ? editor.selection : nil
    ) { ElementHitArea(editor: editor, element: $0, zoom: zoom) }
    .background {
      Rectangle().stroke(Color.primary.opacity(0.16), lineWidth: 2 / zoom).accessibilityLabel(
        "Card")
    }
    .overlay {
      if let x = editor.guides.x {
        Color.pink.frame(width: 1).scaleEffect(x: 1 / zoom).offset(x: x - card.width / 2)
      }
      if let y = editor.guides.y {
        Color.pink.frame(height: 1).scaleEffect(y: 1 / zoom).offset(y: y - card.height / 2)
      }
      if let element = editor.selected {
        SelectionOverlay(editor: editor, element: element, zoom: zoom).posed(as: element, on: card)
      }
    }
    .coordinateSpace(name: EditorCanvas.space)
  }
}

private struct Hint: View {
  let editor: CardEditor

  var body: some View { Text(words).font(.footnote).foregroundStyle(.secondary).lineLimit(1) }

  private var words: String {
    if editor.card.elements.isEmpty {
      return "Drop photos here, or add a photo, text or sticker from the toolbar."
    }
    switch editor.mode {
    case .typing: return "Type your words. Press Escape, or click beside them, to finish."
    case .panning:
      return "Drag to move the photo in its frame, and Ctrl-scroll to zoom. Press Escape to finish."
    case .arranging:
      if editor.selected?.photo != nil { return "Double-click to move the photo inside its frame." }
      return editor.selected?.text == nil ? "" : "Double-click to change the words."
    }
  }
}
