import EaselTesting

extension ModifierTable {
  @Rows static var state: [Row] {
    Row("id(_:)", after: .setFlag) { v in tile.onAppear { v.note() }.id(v.trigger(0)) }
    Row("tag(_:)") { v in
      TabView(selection: .constant(7)) {
        dot
        tile.tag(v.isOn(0) ? 7 : 8)
      }
    }
    Row("environment(_:_:)") { v in
      paragraphs.environment(
        keyPath(v), v.number(1))
    }
    Row("transformEnvironment(_:transform:)") { v in
      paragraphs.transformEnvironment(
        keyPath(v)
      ) { $0 = v.number(1) }
    }
    Row("environment(_:)") { v in ModelReader().environment(Model(v.string(0))) }
    Row("environmentObject(_:)") { v in ObjectReader().environmentObject(Named(v.string(0))) }
    Row("equatable()", after: .setFlag) { v in
      let view = AlwaysEqual(isOn: v.flag.value)
      if v.applies { return view.equatable() }
      return view
    }
    Row("modifier(_:)") { v in words.modifier(Tinting(color: v.color(0))) }
    Row("preference(key:value:)") { v in
      showingLength(tile.preference(key: Length.self, value: v.number(1)))
    }
    Row("transformPreference(_:_:)") { v in
      showingLength(tile.transformPreference(Length.self) { $0 = v.number(1) })
    }
    Row("onPreferenceChange(_:perform:)") { v in
      tile.preference(key: Length.self, value: 1).onPreferenceChange(Length.self) {
        v.called(1, $0)
      }
    }
    Row("anchorPreference(key:value:transform:)") { v in
      showingPlaces(
        tile.anchorPreference(key: Places.self, value: source(v)) { v.isOn(2) ? [] : [$0] })
    }
    Row("transformAnchorPreference(key:value:transform:)") { v in
      showingPlaces(
        tile.transformAnchorPreference(key: Places.self, value: source(v)) {
          $0 = v.isOn(2) ? [] : [$1]
        })
    }
    Row("overlayPreferenceValue(_:alignment:_:)") { v in
      tile.overlayPreferenceValue(Length.self, alignment: v.alignment(1)) { _ in v.text(2) }
    }
    Row("backgroundPreferenceValue(_:alignment:_:)") { v in
      Color.clear.backgroundPreferenceValue(Length.self, alignment: v.alignment(1)) { _ in v.text(2)
      }
    }
    Row("onAppear(perform:)") { v in tile.onAppear { v.called(0) } }
    Row("onDisappear(perform:)", after: .setFlag) { v in
      tile.onDisappear { v.called(0) }.id(v.flag.value)
    }
    Row("onChange(of:initial:_:)", after: .setFlag) { v in
      tile.onChange(of: v.flag.value && !v.isOn(0), initial: v.isOn(1)) { (old: Bool, new: Bool) in
        v.called(2, old, new)
      }
    }
    Row("onChange(of:initial:_:)", after: .setFlag) { v in
      tile.onChange(of: v.flag.value && !v.isOn(0), initial: v.isOn(1)) { v.called(2) }
    }
    Row("onChange(of:perform:)", after: .setFlag) { v in
      tile.onChange(of: v.flag.value && !v.isOn(0), perform: { v.called(1, $0) })
    }
    Row("task(priority:_:)", after: awaitTasks) { v in
      tile.task(priority: v(0, .high, .medium)) { v.called(1, Task.basePriority as Any) }
    }
    Row("task(id:priority:_:)", after: restartTask) { v in
      tile.task(id: v.trigger(0), priority: v(1, .high, .medium)) {
        v.called(2, Task.basePriority as Any)
      }
    }
    Row("onReceive(_:perform:)") { v in
      tile.onReceive(CurrentValueSubject<String, Never>(v.string(0))) { v.called(1, $0) }
    }
  }

  private static var paragraphs: Text { Text("One\nTwo") }

  private static var awaitTasks: ModifierScript {
    ModifierScript { tester, v in try await tester.wait { !v.notes.isEmpty } }
  }

  private static var restartTask: ModifierScript {
    ModifierScript { tester, v in
      try await tester.wait { !v.notes.isEmpty }
      v.flag.value = true
      try await tester.wait { v.notes.count == v(0, 1, 2) }
    }
  }

  private static func keyPath(_ v: ModifierTrial) -> WritableKeyPath<EnvironmentValues, CGFloat> {
    if v.isOn(0) { return \.minimumScaleFactor }
    return \.lineSpacing
  }

  private static func source(_ v: ModifierTrial) -> Anchor<CGPoint>.Source {
    v(1, .center, .topLeading)
  }

  private static func showingLength(_ content: some View) -> some View {
    content.overlayPreferenceValue(Length.self) { dot.offset(x: $0) }
  }

  private static func showingPlaces(_ content: some View) -> some View {
    content.overlayPreferenceValue(Places.self) { places in
      GeometryReader { room in
        if let place = places.first { dot.position(room[place]) }
      }
    }
  }
}

private enum Length: PreferenceKey {
  static var defaultValue: CGFloat { 0 }

  static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) { value += nextValue() }
}

private enum Places: PreferenceKey {
  static var defaultValue: [Anchor<CGPoint>] { [] }

  static func reduce(value: inout [Anchor<CGPoint>], nextValue: () -> [Anchor<CGPoint>]) {
    value += nextValue()
  }
}

private struct ModelReader: View {
  @Environment(Model<String>.self) private var model: Model<String>

  var body: some View { Text(model.value) }
}

private final class Named: ObservableObject {
  let name: String

  init(_ name: String) { self.name = name }
}

private struct ObjectReader: View {
  @EnvironmentObject private var object: Named

  var body: some View { Text(object.name) }
}

private struct AlwaysEqual: View, Equatable {
  let isOn: Bool

  var body: some View { isOn ? Color.red : Color.blue }

  nonisolated static func == (lhs: Self, rhs: Self) -> Bool { true }
}

private struct Tinting: ViewModifier {
  let color: Color

  func body(content: Content) -> some View { content.foregroundStyle(color) }
}
