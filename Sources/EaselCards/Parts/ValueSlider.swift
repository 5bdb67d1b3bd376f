import EaselShapes

/// A slider with its name and value. A whole drag of it is one step of undo.
struct ValueSlider: View {
  private let title: String
  @Binding private var value: Double
  private let range: ClosedRange<Double>
  private let step: Double?
  private let editor: CardEditor

  init(
    _ title: String, _ value: Binding<Double>, in range: ClosedRange<Double>, step: Double? = 1,
    editor: CardEditor
  ) {
    self.title = title
    _value = value
    self.range = range
    self.step = step
    self.editor = editor
  }

  var body: some View {
    VStack(spacing: 0) {
      HStack {
        Text(title)
        Spacer()
        Text(String(format: step == nil ? "%.2f" : "%.0f", value)).monospacedDigit()
          .foregroundStyle(.secondary)
      }
      .accessibilityHidden(true)
      Slider(value: $value, in: range, step: step) {
        Text(title)
      } onEditingChanged: {
        editor.hold($0)
      }
    }
  }
}
