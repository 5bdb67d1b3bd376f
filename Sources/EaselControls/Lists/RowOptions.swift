/// What a row asks of the list around it.
struct RowOptions: LayoutValueKey {
  var insets: EdgeInsets?
  var background: AnyView?
  var hidesSeparator: Bool = false
  var separatorTint: Color?
  /// Buttons for the row's menu.
  var actions: [AnyView] = []

  static var defaultValue: RowOptions { RowOptions() }
}

enum Badge: LayoutValueKey {
  static var defaultValue: Text? { nil }
}

nonisolated extension View {
  public func listRowInsets(_ insets: EdgeInsets?) -> some View {
    row { $0.insets = $0.insets ?? insets }
  }

  public func listRowBackground<V: View>(_ view: V?) -> some View {
    row { $0.background = $0.background ?? view.map { AnyView($0) } }
  }

  /// Each row has one line, under it.
  public func listRowSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all)
    -> some View
  {
    row { if edges.contains(.bottom) { $0.hidesSeparator = visibility == .hidden } }
  }

  public func listRowSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
    row { if edges.contains(.bottom) { $0.separatorTint = color } }
  }

  /// A number at the end of a row, or on a tab. Zero shows nothing.
  public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : Text("\(count)")) }
  public func badge(_ label: Text?) -> some View { trait(key: Badge.self, value: label) }

  @_disfavoredOverload
  public func badge<S: StringProtocol>(_ label: S?) -> some View { badge(label.map { Text($0) }) }

  func row(_ change: @escaping (inout RowOptions) -> Void) -> some View {
    modifier(TraitModifier { change(&$0[RowOptions.self]) })
  }
}
