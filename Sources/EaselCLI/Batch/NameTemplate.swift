import EaselArguments
import EaselPreviews
import EaselRows
import Foundation

/// The `-o` of a batch: a path in which `{column}` stands for a row's cell, and `{#}` for its number.
struct NameTemplate {
  /// Text and placeholders in turn.
  private let parts: [String]

  /// A folder gets `{#}` and the format's extension.
  init(_ destination: Destination) throws(UsageError) {
    guard let path = destination.path(stem: "{#}") else {
      throw UsageError("--data makes many pictures, so they cannot go to standard output")
    }
    parts = path.split(omittingEmptySubsequences: false, whereSeparator: "{}".contains).map(
      String.init)
    guard parts.count > 1,
      path.filter("{}".contains) == String(repeating: "{}", count: parts.count / 2),
      !path.contains("{}")
    else {
      throw UsageError(
        "with --data, -o needs a folder, or a column's name in braces: -o 'out/{id}.png'")
    }
  }

  var columns: [String] {
    stride(from: 1, to: parts.count, by: 2).map { parts[$0] }.filter { $0 != "#" }
  }

  /// A cell adds no slash and no leading dot, so it cannot name another folder.
  func path(for row: Row, number: Int) throws(RowError) -> String {
    var path = ""
    for (index, part) in parts.enumerated() {
      path +=
        index % 2 == 0
        ? part : part == "#" ? String(number) : FileStems.safe(try row.text(of: part))
    }
    return path
  }

  /// Whether a link among the folders that cells have named leads out of the output folder.
  func escapes(_ path: String) -> Bool {
    func real(_ folder: String) -> String? {
      guard let resolved = realpath(folder.isEmpty ? "." : folder, nil) else { return nil }
      defer { free(resolved) }
      return String(cString: resolved) + (resolved[1] == 0 ? "" : "/")
    }
    let folders = path.utf8.indices.filter { path.utf8[$0] == UInt8(ascii: "/") }.map {
      String(decoding: path.utf8[...$0], as: UTF8.self)
    }
    let fixed = parts[0].utf8.count { $0 == UInt8(ascii: "/") }
    guard let root = real(fixed == 0 ? "" : folders[fixed - 1]) else { return false }
    return folders.dropFirst(fixed).compactMap(real).contains { !$0.utf8.starts(with: root.utf8) }
  }
}
