internal import CEaselText

/// The glyphs of the short texts that a face has shaped lately, such as labels and the ellipsis.
struct ShapingCache {
  struct Request: Hashable {
    let text: [UInt32]
    let range: Range<Int>
    let rightToLeft: Bool
    let features: String
    let language: String

    func hash(into hasher: inout Hasher) {
      text.withUnsafeBytes { hasher.combine(bytes: $0) }
      hasher.combine(range.lowerBound)
    }
  }

  /// In Unicode scalars. With ``mostEntries``, it holds a face's cache to about a megabyte.
  private static let longestText: Int = 48
  private static let mostEntries: Int = 512

  private var entries: [Request: [EaselGlyph]] = [:]

  subscript(request: Request) -> [EaselGlyph]? {
    request.text.count <= Self.longestText ? entries[request] : nil
  }

  mutating func insert(_ glyphs: [EaselGlyph], for request: Request) {
    guard request.text.count <= Self.longestText else { return }
    if entries.count == Self.mostEntries { entries.removeAll(keepingCapacity: true) }
    entries[request] = glyphs
  }
}
