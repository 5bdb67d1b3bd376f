import EaselShapes

/// What takes the pointer for an element, inside its outline; or the field in which a text is typed.
struct ElementHitArea: View {
  let editor: CardEditor
  let element: CardElement
  let zoom: Double
  @State private var startZoom: Double?
  @FocusState private var isTyping: Bool

  var body: some View {
    if editor.mode == .typing, editor.selection == element.id, let text = element.text {
      TextField("Your words", text: editor.binding(text: \.string, as: "typing"), axis: .vertical)
        .styled(as: text).focused($isTyping).onAppear { isTyping = true }
    } else {
      Color.clear.contentShape(element.shape)
        .elementDrag(editor, selecting: element.id, change: drag)
        .simultaneousGesture(TapGesture(count: 2).onEnded(open))
        .simultaneousGesture(magnify)
        .contextMenu { ElementMenu(editor: editor, id: element.id) }
        .accessibilityLabel(element.title).accessibilityAddTraits(
          editor.selection == element.id ? .isSelected : []
        )
        .accessibilityAction { editor.select(element.id) }
    }
  }

  private func open() {
    if element.sticker == nil { editor.mode = element.text == nil ? .panning : .typing }
  }

  private func drag(_ start: CardElement, _ drag: DragGesture.Value) -> CardElement {
    if editor.mode == .panning {
      return editor.selectedPictureSize.map { start.panned(by: drag.translation, picture: $0) }
        ?? start
    }
    let (moved, guides) = start.moved(
      by: drag.translation, on: editor.card, reach: 5 / zoom)
    editor.guides = guides
    return moved
  }

  private var magnify: some Gesture {
    MagnifyGesture()
      .onChanged { pinch in
        guard let base = startZoom ?? element.photo?.zoom else { return }
        startZoom = base
        editor.select(element.id)
        editor.hold(true)
        editor.changeSelected { $0.photo?.zoom = base * pinch.magnification }
      }
      .onEnded { _ in
        startZoom = nil
        editor.hold(false)
      }
  }
}

private struct ElementMenu: View {
  let editor: CardEditor
  let id: CardElement.ID

  var body: some View {
    Button("Bring to Front") { editor.reorder(by: editor.card.elements.count) }.onAppear {
      editor.select(id)
    }
    Button("Send to Back") { editor.reorder(by: -editor.card.elements.count) }
    Button("Duplicate", action: editor.duplicate)
    Button("Delete", role: .destructive, action: editor.delete)
  }
}

extension View {
  /// Selects an element on a press, and makes a drag one step of undo. `change` gets the element as
  /// it was at the press, and the drag in the card's coordinates.
  func elementDrag(
    _ editor: CardEditor, selecting id: CardElement.ID,
    change: @escaping (CardElement, DragGesture.Value) -> CardElement
  ) -> some View {
    modifier(ElementDrag(editor: editor, id: id, change: change))
  }
}

private struct ElementDrag: ViewModifier {
  let editor: CardEditor
  let id: CardElement.ID
  let change: (CardElement, DragGesture.Value) -> CardElement
  @State private var start: CardElement?
  @GestureState private var isPressed: Bool = false

  func body(content: Content) -> some View {
    let press: some Gesture = DragGesture(minimumDistance: 0).updating($isPressed) {
      _, isPressed, _ in
      if !isPressed { editor.select(id) }
      isPressed = true
    }
    // A click that wobbles must not move anything.
    let drag: some Gesture = DragGesture(
      minimumDistance: 3, coordinateSpace: .named(EditorCanvas.space)
    ).onChanged { drag in
      guard let original = start ?? editor.selected else { return }
      start = original
      editor.hold(true)
      editor.changeSelected { $0 = change(original, drag) }
    }
    content.gesture(press.simultaneously(with: drag)).onChange(of: isPressed) {
      if !isPressed { finish() }
    }
    .onDisappear(perform: finish)
  }

  private func finish() {
    if start != nil { editor.hold(false) }
    start = nil
  }
}
