/// Views in rows and columns. A view that is not in a ``GridRow`` spans all the columns.
public nonisolated struct Grid<Content: View>: View, ContainerView {
  package let layout: GridLayout
  package let content: Content

  public init(
    alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    layout = GridLayout(
      alignment: alignment, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
    self.content = content()
  }
}

/// One row of a ``Grid``, with a cell for each of its views.
public nonisolated struct GridRow<Content: View>: View {
  private let alignment: VerticalAlignment?
  private let content: Content

  public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
    self.alignment = alignment
    self.content = content()
  }

  public var body: some View {
    let row = GridCell.Row(alignment: alignment)
    return content.changingCell { $0.row = row }
  }
}

/// What a view tells the grid around it.
struct GridCell: LayoutValueKey {
  /// The cells of one row share one object.
  final class Row {
    let alignment: VerticalAlignment?

    init(alignment: VerticalAlignment?) { self.alignment = alignment }
  }

  static var defaultValue: GridCell { GridCell() }

  var row: Row?
  var columns: Int = 1
  var anchor: UnitPoint?
  var columnAlignment: HorizontalAlignment?
  var unsizedAxes: Axis.Set = []
}

nonisolated extension View {
  /// Has the cell span several columns.
  public func gridCellColumns(_ count: Int) -> some View {
    changingCell { $0.columns = min(max(count, 1), 10_000) }
  }

  /// Puts this point of the view on the same point of its cell.
  public func gridCellAnchor(_ anchor: UnitPoint) -> some View {
    changingCell { $0.anchor = anchor }
  }

  /// Aligns all the cells of this one's column.
  public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View {
    changingCell { $0.columnAlignment = guide }
  }

  /// Keeps a flexible view from making its column or row any larger.
  public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View {
    changingCell { $0.unsizedAxes = axes }
  }

  fileprivate func changingCell(_ change: @escaping (inout GridCell) -> Void) -> some View {
    modifier(TraitModifier { change(&$0[GridCell.self]) })
  }
}
