extension View {
  /// Clips the view to `shape`, and has it take taps only there.
  public func framed(in shape: some Shape) -> some View { clipShape(shape).contentShape(shape) }

  /// Clips the view to `shape`, has it take taps only there, and draws a border just inside the outline.
  ///
  ///     Image(uiImage: photo).resizable().framed(in: Heart(), border: .white, lineWidth: 6)
  public func framed(in shape: some Shape, border: some ShapeStyle, lineWidth: CGFloat = 1)
    -> some View
  {
    // The clip takes the outer half of the line, which leaves an even band in any shape.
    overlay { shape.stroke(border, style: StrokeStyle(lineWidth: 2 * lineWidth, lineJoin: .round)) }
      .framed(in: shape)
  }
}
