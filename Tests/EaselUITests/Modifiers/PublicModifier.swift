import Foundation

/// A public function of `View`, `Text`, `Image`, `Shape` or `Font`, as the sources declare it.
struct PublicModifier {
  struct Parameter {
    let label: String
    /// Whether it only names a type, and so has no second value to try.
    let isMetatype: Bool
  }

  let owner: String
  let name: String
  let parameters: [Parameter]

  var signature: String {
    (owner == "View" ? "" : owner + ".") + "\(name)(\(parameters.map { $0.label + ":" }.joined()))"
  }

  static let root: URL = URL(filePath: #filePath).appending(path: "../../../..").standardized

  /// Those of the view modules, but for underscored names.
  static func all() throws -> [PublicModifier] {
    try ["EaselViewGraph", "EaselViews", "EaselUIKit", "EaselControls"].flatMap { module in
      let folder = root.appending(path: "Sources/\(module)")
      return try FileManager.default.subpathsOfDirectory(atPath: folder.path).sorted()
        .filter { $0.hasSuffix(".swift") }
        .flatMap {
          declared(in: try String(contentsOf: folder.appending(path: $0), encoding: .utf8))
        }
    }
  }

  /// It relies on the formatter, which indents the members of a top-level type by two spaces.
  static func declared(in source: String) -> [PublicModifier] {
    let lines = source.split(separator: "\n")
    var owner: String?
    var found: [PublicModifier] = []
    for (index, line) in lines.enumerated() {
      if line.first?.isLetter == true || line.first == "@" {
        let words = line.split { !$0.isLetter && $0 != "." }.map(String.init)
        owner = words.drop { $0 != "extension" && $0 != "struct" }.dropFirst().first
      }
      guard let owner, ["View", "Text", "Image", "Shape", "Font"].contains(owner),
        line.prefix(while: \.isWhitespace).count == 2, !line.hasPrefix("  //")
      else { continue }
      let words = line.split(separator: " ")
      guard let keyword = words.firstIndex(of: "func"), words[..<keyword].contains("public")
      else { continue }
      let name = words[keyword + 1].prefix { $0 != "(" && $0 != "<" }
      guard name.first?.isLetter == true else { continue }
      let declaration =
        ([words[keyword...].joined(separator: " ")[...]] + lines[index...].dropFirst().prefix(20))
        .joined(separator: " ")
      found.append(
        PublicModifier(owner: owner, name: String(name), parameters: parameters(in: declaration)))
    }
    return found
  }

  private static func parameters(in declaration: String) -> [Parameter] {
    var pieces = [""]
    var depth = 0
    for character in declaration.replacing("->", with: "").drop(while: { $0 != "(" }).dropFirst() {
      if "([{<".contains(character) { depth += 1 }
      if ")]}>".contains(character) { depth -= 1 }
      if depth < 0 { break }
      if depth == 0 && character == "," {
        pieces.append("")
      } else {
        pieces[pieces.count - 1].append(character)
      }
    }
    return pieces.compactMap { piece in
      let words = piece.split { $0 == " " || $0 == ":" }
      return words.first { $0.first != "@" }.map {
        Parameter(label: String($0), isMetatype: words.contains { $0.hasSuffix(".Type") })
      }
    }
  }
}

/// The table "What is accepted and changes nothing" in docs/compatibility.md.
///
/// `name` lists a whole modifier, and `name(label:)` only the parameters with those labels.
struct InertList {
  private let entries: [Substring]

  init() throws {
    let page = try String(
      contentsOf: PublicModifier.root.appending(path: "docs/compatibility.md"), encoding: .utf8)
    entries = page.split(separator: "\n").drop { $0 != "## What is accepted and changes nothing" }
      .dropFirst().prefix { !$0.hasPrefix("#") }.filter { $0.hasPrefix("|") }
      .flatMap { line in
        line.split(separator: "|")[0].split(separator: "`").enumerated()
          .filter { !$0.offset.isMultiple(of: 2) }.map(\.element)
      }
  }

  /// The indices of the parameters that have to change something. With no parameters, 0 stands for
  /// the modifier itself.
  func parametersToVary(of modifier: PublicModifier) -> [Int] {
    let names = [modifier.name, "\(modifier.owner).\(modifier.name)"]
    if entries.contains(where: { names.contains(String($0)) }) { return [] }
    if modifier.parameters.isEmpty { return entries.contains(modifier.signature[...]) ? [] : [0] }
    let labels = entries.filter { entry in names.contains { entry.hasPrefix($0 + "(") } }
      .flatMap { $0.split(whereSeparator: "(:)".contains).dropFirst() }.map(String.init)
    return modifier.parameters.enumerated()
      .filter { !$0.element.isMetatype && !labels.contains($0.element.label) }.map(\.offset)
  }
}
