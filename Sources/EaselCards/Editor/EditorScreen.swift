import EaselExport
import EaselShapes

struct EditorScreen: View {
  enum Sheet: Identifiable {
    case photos, stickers, shape, export

    var id: Sheet { self }
  }

  let app: CardsApp
  @Bindable var editor: CardEditor
  @State private var sheet: Sheet?
  @FocusState private var hasKeys: Bool

  var body: some View {
    VStack(spacing: 0) {
      EditorToolbar(app: app, editor: editor, sheet: $sheet)
      Divider()
      SaveWarning(app: app, editor: editor)
      HStack(spacing: 0) {
        EditorCanvas(editor: editor).focusable().focused($hasKeys).focusEffectDisabled().onKeyPress(
          action: handle)
        Divider()
        Inspector(editor: editor, sheet: $sheet).frame(width: 264)
      }
    }
    .background {
      Button("Paste") { editor.paste(UIPasteboard.general.string ?? "") }.keyboardShortcut("v")
        .hidden()
    }
    .onChange(of: sheet == nil && editor.mode != .typing, initial: true) { _, isFree in
      if isFree { hasKeys = true }
    }
    .modifier(PhotoPicker(isPresented: $sheet.isPhotos) { editor.addPhotos($0) })
    .sheet(item: $sheet.dialog) { sheet in
      Group {
        switch sheet {
        case .photos: EmptyView()
        case .stickers: StickerSheet(editor: editor)
        case .shape: ShapeSheet(editor: editor)
        case .export: ExportSheet(editor: editor, pictures: app.pictures)
        }
      }
      .font(.subheadline)
    }
    .complaining($editor.errorMessage)
  }

  private func handle(_ press: KeyPress) -> KeyPress.Result {
    if press.key == .escape {
      if editor.mode == .arranging { editor.select(nil) }
      editor.endTyping()
      editor.mode = .arranging
      return .handled
    }
    guard editor.mode != .typing, let element = editor.selected else { return .ignored }
    let step: Double = press.modifiers.contains(.shift) ? 10 : 1
    switch press.key {
    case .leftArrow: editor.nudge(x: -step, y: 0)
    case .rightArrow: editor.nudge(x: step, y: 0)
    case .upArrow: editor.nudge(x: 0, y: -step)
    case .downArrow: editor.nudge(x: 0, y: step)
    case .delete, .deleteForward: editor.delete()
    case .return where element.sticker == nil:
      editor.mode = element.text == nil ? .panning : .typing
    default: return .ignored
    }
    return .handled
  }
}

extension EditorScreen.Sheet? {
  fileprivate var isPhotos: Bool {
    get { self == .photos }
    set { self = newValue ? .photos : nil }
  }

  /// Any but the photos picker, which presents itself.
  fileprivate var dialog: EditorScreen.Sheet? {
    get { isPhotos ? nil : self }
    set { self = newValue }
  }
}

/// Stays for as long as the card is not on the disk.
private struct SaveWarning: View {
  let app: CardsApp
  let editor: CardEditor

  var body: some View {
    if let failure = editor.saveFailure {
      HStack(spacing: 12) {
        Image(systemName: "exclamationmark.triangle.fill")
        Text("Not saved. \(failure.sentence)").frame(maxWidth: .infinity, alignment: .leading)
        Button("Try Again", action: editor.save)
        Button("Save a Copy", action: app.rescue)
      }
      .buttonStyle(.bordered).foregroundStyle(.white).padding(10).background(
        Color(red: 0.72, green: 0.13, blue: 0.13))
    }
  }
}
