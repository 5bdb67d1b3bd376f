import EaselShapes

/// The settings of the selected element, or else of the background.
struct Inspector: View {
  let editor: CardEditor
  @Binding var sheet: EditorScreen.Sheet?

  private enum Subject {
    case background, photo, text, sticker
  }

  private var subject: Subject {
    editor.selected.map { $0.photo != nil ? .photo : $0.text != nil ? .text : .sticker }
      ?? .background
  }

  var body: some View {
    ScrollView {
      VStack(alignment: .leading, spacing: 14) {
        switch subject {
        case .background: BackgroundSettings(editor: editor)
        case .photo: photo
        case .text: TextSettings(editor: editor)
        case .sticker: sticker
        }
        if subject != .background {
          ValueSlider("Shadow", editor.binding(\.shadow, or: 0), in: 0...24, editor: editor)
          Divider()
          arranging
        }
      }
      .padding(16).id(editor.selection)
    }
  }

  @ViewBuilder private var photo: some View {
    Text("Photo").font(.headline)
    ValueSlider("Zoom", editor.binding(\.photoZoom, or: 1), in: 1...4, step: nil, editor: editor)
    Toggle(
      "Move inside frame",
      isOn: Binding(
        get: { editor.mode == .panning }, set: { editor.mode = $0 ? .panning : .arranging }))
    border
  }

  @ViewBuilder private var sticker: some View {
    HStack {
      Text("Sticker").font(.headline)
      Spacer()
      Button("Change Shape…") { sheet = .shape }
    }
    Swatches("Colour", selection: editor.binding(\.stickerColor, or: HexColor(0)))
    border
  }

  @ViewBuilder private var border: some View {
    ValueSlider("Border", editor.binding(\.border.width, or: 0), in: 0...24, editor: editor)
    Swatches("Border colour", selection: editor.binding(\.border.color, or: HexColor(0)))
  }

  private var arranging: some View {
    VStack(spacing: 8) {
      HStack {
        action("Forward", "arrow.up") { editor.reorder(by: 1) }.keyboardShortcut("]").disabled(
          !editor.canReorder(by: 1))
        action("Backward", "arrow.down") { editor.reorder(by: -1) }.keyboardShortcut("[").disabled(
          !editor.canReorder(by: -1))
      }
      HStack {
        action("Duplicate", "doc.on.doc", perform: editor.duplicate).keyboardShortcut("d")
        action("Delete", "trash", role: .destructive, perform: editor.delete)
      }
    }
    .buttonStyle(.bordered).font(.footnote)
  }

  private func action(
    _ title: String, _ symbol: String, role: ButtonRole? = nil,
    perform: @escaping @MainActor () -> Void
  )
    -> some View
  {
    Button(role: role, action: perform) {
      Label(title, systemImage: symbol).frame(maxWidth: .infinity)
    }
  }
}

extension CardElement {
  fileprivate var photoZoom: Double {
    get { photo?.zoom ?? 1 }
    set { photo?.zoom = newValue }
  }

  fileprivate var stickerColor: HexColor {
    get { sticker?.color ?? HexColor(0) }
    set { sticker?.color = newValue }
  }
}

extension CardEditor {
  /// A property of the selected element. `fallback` is for the moment after that has gone.
  func binding<Value>(_ path: WritableKeyPath<CardElement, Value>, or fallback: Value) -> Binding<
    Value
  > {
    Binding(
      get: { self.selected?[keyPath: path] ?? fallback },
      set: { new in self.changeSelected { $0[keyPath: path] = new } })
  }

  func binding<Value>(text path: WritableKeyPath<TextContent, Value>, as name: String? = nil)
    -> Binding<Value>
  {
    Binding(
      get: { (self.selected?.text ?? TextContent(string: ""))[keyPath: path] },
      set: { new in self.changeSelected(as: name) { $0.text?[keyPath: path] = new } })
  }

  func binding<Value>(background path: WritableKeyPath<Background, Value>) -> Binding<Value> {
    Binding(
      get: { self.card.background[keyPath: path] },
      set: { new in self.change { $0.background[keyPath: path] = new } })
  }
}
