/// One use of `@Entry` or `@Previewable`, as the compiler describes it.
struct AttachedMacro: Decodable {
  struct Syntax: Decodable {
    let source: String
  }

  struct Reference: Decodable {
    let typeName: String
  }

  let macro: Reference
  let macroRole: String
  let declSyntax: Syntax

  /// `@Previewable` adds nothing: the `#Preview` around it moves the declaration.
  var expansion: String? {
    guard macro.typeName == "EntryMacro" else { return "" }
    let text = SourceText(declSyntax.source)
    guard let keyword = text.find("var "),
      let end = text.code[keyword...].firstIndex(where: ":=".utf8.contains)
    else { return nil }
    let key = "__Key_" + text[keyword + 4..<end].filter { !$0.isWhitespace }
    if macroRole == "accessor" {
      return "{\nget { self[\(key).self] }\nset { self[\(key).self] = newValue }\n}"
    }
    let rest = text[end...] + (text.find("=", from: end) == nil ? "\n= nil" : "")
    return
      "private struct \(key): EaselUI.EnvironmentKey, EaselUI.ContainerValueKey {\nnonisolated(unsafe) static let defaultValue \(rest)\n}"
  }
}
