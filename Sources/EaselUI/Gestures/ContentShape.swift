nonisolated extension View {
  /// Makes `shape`, laid over the view's frame, the area that takes taps. It changes no pixel.
  public func contentShape<S: Shape>(_ shape: S, eoFill: Bool = false) -> some View {
    modifier(ContentShape(shape: shape, eoFill: eoFill))
  }
}

private nonisolated struct ContentShape<Outline: Shape>: ElementModifier {
  let shape: Outline
  let eoFill: Bool
}
