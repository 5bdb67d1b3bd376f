/// A control for choosing a number from a range. As on iOS, its own label is not shown.
public nonisolated struct Slider<Label: View, ValueLabel: View>: View {
  private let track: SliderTrack
  private let minimumValueLabel: ValueLabel
  private let maximumValueLabel: ValueLabel

  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride? = nil,
    @ViewBuilder label: () -> Label,
    @ViewBuilder minimumValueLabel: () -> ValueLabel,
    @ViewBuilder maximumValueLabel: () -> ValueLabel,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where V.Stride: BinaryFloatingPoint {
    track = SliderTrack(
      value: Binding(get: { Double(value.wrappedValue) }, set: { value.wrappedValue = V($0) }),
      bounds: Double(bounds.lowerBound)...Double(bounds.upperBound), step: step.map { Double($0) },
      onEditingChanged: onEditingChanged)
    (self.minimumValueLabel, self.maximumValueLabel) = (minimumValueLabel(), maximumValueLabel())
  }

  @_disfavoredOverload
  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride? = nil,
    onEditingChanged: @escaping (Bool) -> Void = { _ in },
    minimumValueLabel: ValueLabel, maximumValueLabel: ValueLabel, @ViewBuilder label: () -> Label
  ) where V.Stride: BinaryFloatingPoint {
    self.init(
      value: value, in: bounds, step: step, label: label, minimumValueLabel: { minimumValueLabel },
      maximumValueLabel: { maximumValueLabel }, onEditingChanged: onEditingChanged)
  }

  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride? = nil,
    @ViewBuilder label: () -> Label,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where V.Stride: BinaryFloatingPoint, ValueLabel == EmptyView {
    self.init(
      value: value, in: bounds, step: step, label: label, minimumValueLabel: {},
      maximumValueLabel: {}, onEditingChanged: onEditingChanged)
  }

  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride? = nil,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where V.Stride: BinaryFloatingPoint, Label == EmptyView, ValueLabel == EmptyView {
    self.init(value: value, in: bounds, step: step, label: {}, onEditingChanged: onEditingChanged)
  }

  public var body: some View {
    HStack {
      minimumValueLabel
      track
      maximumValueLabel
    }
  }
}

private nonisolated struct SliderTrack: ContextualView {
  private static let thumb: CGFloat = 27

  let value: Binding<Double>
  let bounds: ClosedRange<Double>
  let step: Double?
  let onEditingChanged: (Bool) -> Void

  @MainActor func body(in environment: EnvironmentValues) -> some View {
    let fraction: Double =
      ((value.wrappedValue - bounds.lowerBound) / (bounds.upperBound - bounds.lowerBound)).clamped(
        to: 0...1)
    GeometryReader { frame in
      let travel: CGFloat = max(0, frame.size.width - Self.thumb)
      ZStack(alignment: .leading) {
        Capsule().fill(Color(uiColor: .systemFill)).frame(height: 4)
        Capsule().fill(.tint).frame(width: Self.thumb / 2 + travel * fraction, height: 4)
        Circle().fill(.white).frame(width: Self.thumb, height: Self.thumb)
          .shadow(color: .black.opacity(0.12), radius: 0.5).shadow(
            color: .black.opacity(0.15), radius: 4, y: 3
          )
          .padding(.leading, travel * fraction)
      }
      .frame(maxHeight: .infinity)
    }
    .frame(minWidth: Self.thumb).frame(height: 31)
    .compositingGroup().opacity(environment.isEnabled ? 1 : 0.5)
  }
}
