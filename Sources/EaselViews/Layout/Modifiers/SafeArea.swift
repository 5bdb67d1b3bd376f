/// The kinds of area that a screen keeps clear.
public struct SafeAreaRegions: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let container: SafeAreaRegions = SafeAreaRegions(rawValue: 1)
  public static let keyboard: SafeAreaRegions = SafeAreaRegions(rawValue: 2)
  public static let all: SafeAreaRegions = [.container, .keyboard]
}

// An inset is room that the view does not get.
nonisolated extension View {
  public func safeAreaPadding(_ insets: EdgeInsets) -> some View { padding(insets) }

  public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    padding(edges, length)
  }

  public func safeAreaPadding(_ length: CGFloat) -> some View { padding(length) }

  public func scenePadding(_ edges: Edge.Set = .all) -> some View { padding(edges) }

  /// Puts `content` above or below the view, which gets the room that is left.
  public func safeAreaInset<V: View>(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> V
  ) -> some View {
    VStack(alignment: alignment, spacing: spacing) {
      arranged(with: content(), first: edge == .top)
    }
  }

  /// Puts `content` beside the view, which gets the room that is left.
  public func safeAreaInset<V: View>(
    edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> V
  ) -> some View {
    HStack(alignment: alignment, spacing: spacing) {
      arranged(with: content(), first: edge == .leading)
    }
  }

  @ViewBuilder
  private func arranged(with inset: some View, first: Bool) -> some View {
    if first { ZStack { inset }.layoutPriority(1).zIndex(1) }
    self
    if !first { ZStack { inset }.layoutPriority(1) }
  }
}
