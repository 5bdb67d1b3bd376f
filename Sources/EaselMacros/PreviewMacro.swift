/// One use of `#Preview`, as the compiler describes it.
///
/// Expanding it needs no parser: `Preview`'s initialisers take the macro's own arguments, so the
/// text after the macro's name is pasted behind the type's.
struct PreviewMacro: Decodable {
  struct Syntax: Decodable {
    struct Location: Decodable {
      let fileID: String
      let line: Int
      let column: Int
    }

    /// With any comments and attributes before the `#`. The location is that of its first character.
    let source: String
    let location: Location
  }

  let discriminator: String
  let syntax: Syntax

  var expansion: String? {
    let source: [UInt8] = Array(syntax.source.utf8)
    guard let pound = Self.firstPound(in: source),
      let arguments = source[pound...].firstIndex(where: { "({".utf8.contains($0) })
    else { return nil }
    let before: [ArraySlice<UInt8>] = Self.lines(of: source[..<pound])
    let column: Int = (before.last?.count ?? 0) + (before.count == 1 ? syntax.location.column : 1)
    // The name has the form that the compiler reserves for a macro's own declarations.
    return """
      struct \(discriminator)15PreviewRegistryfMu_: EaselUI.PreviewRegistry {
        static var fileID: Swift.String { \(syntax.location.fileID.debugDescription) }
        static var line: Swift.Int { \(syntax.location.line + before.count - 1) }
        static var column: Swift.Int { \(column) }
        @MainActor static func makePreview() throws -> EaselUI.Preview {
          EaselUI.Preview\(String(decoding: source[arguments...], as: UTF8.self))
        }
      }
      """
  }

  private static let lineFeed: UInt8 = 10
  private static let carriageReturn: UInt8 = 13

  private static func lines(of text: ArraySlice<UInt8>) -> [ArraySlice<UInt8>] {
    text.split(
      separator: text.contains(lineFeed) ? lineFeed : carriageReturn,
      omittingEmptySubsequences: false)
  }

  /// The position of the first `#` that is not in a comment.
  private static func firstPound(in source: [UInt8]) -> Int? {
    var (index, openComments): (Int, Int) = (0, 0)
    while index < source.count {
      let rest: ArraySlice<UInt8> = source[index...]
      if rest.starts(with: "/*".utf8) {
        (index, openComments) = (index + 2, openComments + 1)
      } else if openComments > 0 && rest.starts(with: "*/".utf8) {
        (index, openComments) = (index + 2, openComments - 1)
      } else if openComments == 0 && rest.starts(with: "//".utf8) {
        index = rest.firstIndex { $0 == lineFeed || $0 == carriageReturn } ?? source.count
      } else if openComments == 0 && rest.starts(with: "#".utf8) {
        return index
      } else {
        index += 1
      }
    }
    return nil
  }
}
