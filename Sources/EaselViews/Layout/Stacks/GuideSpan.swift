/// How far some views reach on each side of a guide when they are lined up on it.
struct GuideSpan {
  private var reach: (before: CGFloat, after: CGFloat)?
  private var isEndless: Bool = false

  init() {}

  init(_ views: [ViewDimensions], on guide: AlignmentKey) {
    for view in views { include(view, on: guide) }
  }

  var before: CGFloat { reach?.before ?? 0 }
  var length: CGFloat { isEndless ? .infinity : before + (reach?.after ?? 0) }

  mutating func include(_ view: ViewDimensions, on guide: AlignmentKey) {
    let length = view.size[guide.axis]
    guard length < .infinity else {
      isEndless = true
      return
    }
    let line = view[key: guide]
    reach = (max(reach?.before ?? line, line), max(reach?.after ?? length - line, length - line))
  }
}
