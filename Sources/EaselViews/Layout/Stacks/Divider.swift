/// A hairline across the stack that it is in.
public nonisolated struct Divider: View, ContextualView, Sendable {
  public init() {}

  @MainActor package func body(in environment: EnvironmentValues) -> some View {
    let isUpright = environment.stackAxis == .horizontal
    Color.separatorLine.frame(
      width: isUpright ? environment.pixelLength : nil,
      height: isUpright ? nil : environment.pixelLength)
  }
}
