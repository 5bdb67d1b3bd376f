import Foundation

/// A `#Preview` or a `PreviewProvider`, and where it is written.
struct PreviewSite {
  let origin: PreviewOrigin
  let file: String
  /// 0 if it cannot be found.
  let line: Int
  /// The name that its source gives it, for when it cannot be asked.
  var name: String?
  /// Why it is not in the library. Empty if it is.
  var causes: [Cause] = []
}

/// One picture that the sources offer.
package struct PlannedPreview {
  let origin: PreviewOrigin
  /// Among the pictures of its origin.
  let index: Int
  /// Its own name, or else `<source name>-<n>` for the nth preview of its file.
  package let name: String
  /// Its file's name in a folder, without the extension.
  package let stem: String
  package let file: String
  package let line: Int
  /// Nil for a loose file.
  package let target: String?
  /// Why it cannot be drawn, if that is already known.
  package let causes: [Cause]

  package var page: PreviewPage { PreviewPage(source: origin, index: index) }

  /// Its name and place, for messages.
  package var label: String { "preview '\(name)' (\(line > 0 ? "\(file):\(line)" : file))" }
}

extension [PlannedPreview] {
  package var listOfNames: String { map { "'\($0.stem)'" }.joined(separator: ", ") }
}

/// Names the pictures of one run, so that no two get the same file.
struct PreviewPlanner {
  private var stems: FileStems = FileStems()
  private var countByFile: [String: Int] = [:]

  /// - Parameter names: The name, if any, of each of the site's pictures.
  mutating func plan(_ site: PreviewSite, names: [String?], target: String?) -> [PlannedPreview] {
    names.enumerated().map { index, given in
      let number = countByFile[site.file, default: 0] + 1
      countByFile[site.file] = number
      let fileName = URL(filePath: site.file).lastPathComponent.dropLast(".swift".count)
      let name = given.flatMap { $0.isEmpty ? nil : $0 } ?? "\(fileName)-\(number)"
      return PlannedPreview(
        origin: site.origin, index: index, name: name, stem: stems.stem(for: name), file: site.file,
        line: site.line, target: target, causes: site.causes)
    }
  }
}
