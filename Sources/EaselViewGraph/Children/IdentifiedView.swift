nonisolated extension View {
  /// Ties the view's identity to `id`: when that changes, the view starts afresh, with new state.
  public func id<ID: Hashable>(_ id: ID) -> some View {
    ForEach(CollectionOfOne(id), id: \.self) { _ in self }
  }
}
