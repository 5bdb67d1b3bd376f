import EaselShapes

struct EditorToolbar: View {
  let app: CardsApp
  let editor: CardEditor
  @Binding var sheet: EditorScreen.Sheet?

  var body: some View {
    HStack(spacing: 2) {
      Button("Cards", systemImage: "chevron.left") { app.leave(then: .gallery) }.keyboardShortcut(
        "w")
      Text(editor.folder.name).font(.headline).lineLimit(1).padding(.horizontal, 8)
        .frame(maxWidth: .infinity, alignment: .leading)
      Button("Photo", systemImage: "photo") { open(.photos) }.keyboardShortcut("i")
      Button("Text", systemImage: "textformat") { editor.addText() }.keyboardShortcut("t")
      Button("Sticker", systemImage: "star") { open(.stickers) }.keyboardShortcut("k")
      Button("Frames", systemImage: "heart") { open(.shape) }.keyboardShortcut("f").disabled(
        editor.selected?.photo == nil)
      Divider().frame(height: 20).padding(.horizontal, 6)
      Group {
        Button("Undo", systemImage: "arrow.counterclockwise", action: editor.undo).keyboardShortcut(
          "z"
        )
        .disabled(!editor.canUndo)
        Button("Redo", systemImage: "arrow.clockwise", action: editor.redo)
          .keyboardShortcut("z", modifiers: [.command, .shift]).disabled(!editor.canRedo)
      }
      .labelStyle(.iconOnly)
      Button("Export…") { open(.export) }.keyboardShortcut("e").buttonStyle(.borderedProminent)
        .fixedSize().padding(.leading, 8)
    }
    .buttonStyle(ToolStyle()).padding(.horizontal, 10).frame(height: 52)
  }

  private func open(_ next: EditorScreen.Sheet) {
    editor.endTyping()
    sheet = next
  }
}
