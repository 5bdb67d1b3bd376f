import Foundation

/// One picture that the sources offer.
struct PlannedPreview {
  let origin: PreviewOrigin
  /// Among the pictures of its origin.
  let index: Int
  /// Its own name, or else `<source name>-<n>` for the nth preview of its file.
  let name: String
  /// Its file's name in a folder, without the extension.
  let stem: String
  /// Its name and place, for messages.
  let label: String

  var page: PreviewPage { PreviewPage(source: origin, index: index) }

  /// The pictures of `origins`, in the order of the files and their lines.
  ///
  /// - Parameter names: The name, if any, of each picture of an origin, given the origin's place.
  static func plan(
    _ origins: [PreviewOrigin], in files: [SourceFile], names: (PreviewOrigin, String) -> [String?]
  ) -> [PlannedPreview] {
    var stems: FileStems = FileStems()
    var counts: [Int: Int] = [:]
    let placed: [(origin: PreviewOrigin, place: Place)] = origins.map {
      ($0, Place(of: $0, in: files))
    }
    return placed.sorted { $0.place < $1.place }.flatMap { origin, place in
      let file: SourceFile = files[place.file]
      let location: String = place.line > 0 ? "\(file.path):\(place.line)" : file.path
      return names(origin, location).enumerated().map { index, given in
        counts[place.file, default: 0] += 1
        let number: Int = counts[place.file, default: 0]
        let name: String =
          given.flatMap { $0.isEmpty ? nil : $0 }
          ?? "\(file.name.dropLast(".swift".count))-\(number)"
        return PlannedPreview(
          origin: origin, index: index, name: name, stem: stems.stem(for: name),
          label: "preview '\(name)' (\(location))")
      }
    }
  }

  /// Where a preview is declared. One that cannot be found goes with the first file, at line 0.
  private struct Place: Comparable {
    var file: Int = 0
    var line: Int = 0
    var tieBreak: String

    init(of origin: PreviewOrigin, in files: [SourceFile]) {
      switch origin {
      case .macro(let name, let line, let column):
        tieBreak = String(format: "%09d", column)
        if let file = files.firstIndex(where: { $0.name == name }) {
          (self.file, self.line) = (file, line)
        }
      case .provider(let name, let rank):
        tieBreak = "\(name) \(rank)"
        let declarations: [(Int, Int)] = files.indices.compactMap { file in
          files[file].lineDeclaring(name).map { (file, $0) }
        }
        if let found = declarations.prefix(rank + 1).last { (file, line) = found }
      }
    }

    static func < (lhs: Place, rhs: Place) -> Bool {
      (lhs.file, lhs.line, lhs.tieBreak) < (rhs.file, rhs.line, rhs.tieBreak)
    }
  }
}
