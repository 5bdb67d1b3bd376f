nonisolated extension View {
  /// Covers the screen with `content` while `isPresented` is true. It has this view's environment,
  /// but for the styles of text and controls.
  func presenting<Cover: View>(
    _ isPresented: Binding<Bool>, @ViewBuilder content: @escaping @MainActor () -> Cover
  ) -> some View {
    Presenter(content: self, isPresented: isPresented, cover: ScopedContent(make: content))
  }
}

/// A view that is made in a scope of its own.
nonisolated struct ScopedContent<Content: View>: View {
  @ViewBuilder let make: @MainActor () -> Content

  @MainActor var body: Content { make() }
}

private nonisolated struct Presenter<Content: View, Cover: View>: View {
  private final class PresentationOrder {
    var order: Int = 0
  }

  let content: Content
  let isPresented: Binding<Bool>
  let cover: Cover
  private var presentation: State<PresentationOrder> = State(wrappedValue: PresentationOrder())
  private var environment: Environment<EnvironmentValues> = Environment(\.self)

  init(content: Content, isPresented: Binding<Bool>, cover: Cover) {
    self.content = content
    self.isPresented = isPresented
    self.cover = cover
  }

  @MainActor var body: some View {
    let presentation = presentation.wrappedValue
    return ValueObserver(
      content: content, value: DiffedValue(value: isPresented.wrappedValue ? presented : nil)
    ) {
      old, new in
      guard let view = new.value, let graph = Graph.current else { return nil }
      if old?.value == nil { presentation.order = graph.pass.number }
      let list = graph[Presentations.self].list
      let id = ObjectIdentifier(presentation)
      list.value = (list.untracked + [Presentation(id: id, order: presentation.order, view: view)])
        .sorted { $0.order < $1.order }
      return AnyCancellable { [weak list] in list?.value.removeAll { $0.id == id } }
    }
  }

  private var presented: AnyView {
    var inner = environment.wrappedValue
    let locale = inner.locale
    let typeSize = inner.dynamicTypeSize
    inner.resetScreenLocalValues()
    inner.dynamicTypeSize = typeSize
    inner.locale = locale
    inner.dismissAction = DismissAction { [isPresented] in isPresented.wrappedValue = false }
    inner.isInPresentation = true
    return AnyView(PreferredSchemeReader(content: cover).environment(\.self, inner))
  }
}

/// Gives a presentation the colour scheme that its content prefers.
private nonisolated struct PreferredSchemeReader<Content: View>: View {
  let content: Content
  private var preferred: State<ColorScheme?> = State()

  init(content: Content) { self.content = content }

  @MainActor var body: some View {
    let scheme = preferred.wrappedValue
    return ZStack { content }
      .onPreferenceChange(PreferredScheme.self) { preferred.wrappedValue = $0 }
      .transformEnvironment(\.colorScheme) { $0 = scheme ?? $0 }
  }
}

/// Dims what is behind a presentation, and closes that on Escape and, if asked, on a click.
struct Scrim: View {
  var opacity: Double
  var closesOnClick: Bool
  var closesOnEscape: Bool = true
  @Environment(\.dismiss) private var dismiss: DismissAction

  @MainActor var body: some View {
    Color.black.opacity(opacity).contentShape(Rectangle())
      .gesture(PressGesture().onEnded { _ in if closesOnClick { dismiss() } })
      .responding(ContextMenuResponder { _ in if closesOnClick { dismiss() } })
      .responding(
        closesOnEscape ? CommandResponder(shortcut: .cancelAction, action: dismiss.action) : nil)
  }
}

nonisolated extension View {
  /// Puts the view on a raised panel, which takes the touches that reach it.
  func panel(cornerRadius: CGFloat) -> some View {
    clipShape(RoundedRectangle(cornerRadius: cornerRadius)).background {
      RoundedRectangle(cornerRadius: cornerRadius).fill(Color.panel)
        .shadow(color: .black.opacity(0.25), radius: 12, y: 4)
    }
  }
}

extension Binding {
  /// Whether there is a value. Setting it to false takes the value away.
  func isPresent<Wrapped>() -> Binding<Bool> where Value == Wrapped? {
    Binding<Bool>(get: { wrappedValue != nil }, set: { if !$0 { wrappedValue = nil } })
  }
}
