import EaselReplacements
import Testing

@testable import EaselPreviews

@Suite struct CompilerOutputTests {
  let file = "/app: 2/A.swift"

  @Test func errorsAreReadOnceEachAndOnlyInTheGivenFiles() {
    let output = """
      \(file):3:7: error: cannot find 'Map' in scope
      \(file):3:7: error: cannot find 'Map' in scope
      \(file):4:1: warning: unused
      /other/B.swift:1:1: error: elsewhere
      \(file):9:2: error: call to isolated method [#ActorIsolatedCall]
      """
    #expect(
      CompilerOutput.errors(in: output, files: [file]) == [
        CompilerError(file: file, line: 3, column: 7, message: "cannot find 'Map' in scope"),
        CompilerError(file: file, line: 9, column: 2, message: "call to isolated method"),
      ])
  }

  @Test func anErrorInAMacroIsPutWhereTheMacroIsUsed() {
    let output = """
      @__swiftmacro_3App.swift:1:5: error: cannot find type 'CKRecord' in scope
      \(file):6:3: note: in expansion of macro 'Observable' here
      """
    #expect(CompilerOutput.errors(in: output, files: [file]).map(\.line) == [6])
  }

  @Test func aCrashIsPutAtTheInnermostCodeThatWasBeingCompiled() {
    let output = """
      Stack dump:
      3.\tWhile type-checking 'Home' (at \(file):2:1)
      4.\tWhile type-checking expression at [\(file):5:9 - line:5:20]
      """
    #expect(CompilerOutput.errors(in: output, files: [file]).map(\.line) == [5])
  }

  @Test(arguments: [
    ("cannot find 'Map' in scope", "Map"),
    ("value of type 'some View' has no member 'shiny'", "shiny"),
    ("cannot convert value of type 'Int' to 'String'", nil),
  ])
  func aMessageGivesTheMissingName(message: String, name: String?) {
    #expect(CompilerError.missingName(in: message) == name)
  }
}
