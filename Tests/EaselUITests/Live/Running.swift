import EaselTesting

/// Runs a view on a stage of 200×200.
@MainActor func run(@ViewBuilder _ content: () -> some View) -> ViewTester {
  ViewTester(size: size(200, 200), content: content)
}

func at(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

/// What happened, in order. Views do not observe it.
final class Diary {
  private var entries: [String] = []

  func note(_ entry: String) { entries.append(entry) }

  /// For use in a view builder.
  func noting(_ entry: String) -> EmptyView {
    note(entry)
    return EmptyView()
  }

  /// The entries since the last call.
  func take() -> [String] {
    defer { entries = [] }
    return entries
  }
}

/// A value that views observe, and that a test can set and read.
@Observable final class Model<Value> {
  var value: Value

  init(_ value: Value) { self.value = value }

  var binding: Binding<Value> { Bindable(self).value }
}

/// Evaluates its content in a body of its own.
struct Live<Content: View>: View {
  @ViewBuilder let content: () -> Content

  var body: some View { content() }
}

/// Gives its content a piece of state.
struct WithState<Value, Content: View>: View {
  @State private var value: Value
  private let content: (Binding<Value>) -> Content

  init(_ value: Value, @ViewBuilder content: @escaping (Binding<Value>) -> Content) {
    _value = State(initialValue: value)
    self.content = content
  }

  var body: some View { content($value) }
}
