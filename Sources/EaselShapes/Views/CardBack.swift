/// The back of a playing card: a pale margin, a coloured border and a staggered pattern within.
///
/// It takes all it is offered, and its parts keep their proportions at any size.
public struct CardBack<Motif: Shape>: View {
  private let motif: Motif
  private let columns: Int
  private let ink: Color
  private let field: Color
  private let paper: Color

  /// - Parameters:
  ///   - ink: The colour of the pattern and the border.
  ///   - field: The colour behind the pattern.
  ///   - paper: The colour of the margin.
  public init(
    motif: Motif = Diamond(concavity: 0.55), columns: Int = 7,
    ink: Color = Color(red: 0.93, green: 0.36, blue: 0.33),
    field: Color = Color(red: 0.11, green: 0.15, blue: 0.26),
    paper: Color = Color(red: 0.97, green: 0.95, blue: 0.87)
  ) {
    self.motif = motif
    self.columns = columns
    self.ink = ink
    self.field = field
    self.paper = paper
  }

  public var body: some View {
    GeometryReader { frame in
      let side = min(frame.size.width, frame.size.height)
      let edge = RoundedRectangle(cornerRadius: 0.1 * side)
      let inset = 0.13 * side
      let rows =
        Double(columns) * (frame.size.height - 2 * inset) / (frame.size.width - 2 * inset)
      ZStack {
        edge.fill(paper).strokeBorder(field, lineWidth: 0.006 * side)
        edge.inset(by: 0.06 * side).fill(field).strokeBorder(ink, lineWidth: 0.035 * side)
        // An odd number of rows looks the same upside down.
        ShapePattern(
          motif, columns: columns, rows: Int(rows.limited(to: 1...499)) | 1, staggered: true
        )
        .foregroundStyle(ink).padding(inset)
      }
    }
  }
}
