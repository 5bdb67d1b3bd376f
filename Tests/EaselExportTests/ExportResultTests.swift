import EaselExport
import Testing

@MainActor @Suite struct ExportResultTests {
  private var faulty: some View {
    HStack {
      Text("a").font(.custom("No Such Font", size: 9))
      Image(systemName: "no.such.symbol")
      Color("No Such Colour").frame(width: 4, height: 4)
    }
  }

  @Test func everyExportGetsItsOwnWarnings() throws {
    for _ in 0..<2 {
      let warnings = try faulty.exportResult(as: .png).warnings
      #expect(warnings.count == 3)
      for name in ["No Such Font", "no.such.symbol", "No Such Colour"] {
        #expect(warnings.contains { $0.contains(name) })
      }
      #expect(try Text("a").exportResult(as: .png).warnings.isEmpty)
    }
  }

  @Test func exportsThatRunAtOnceKeepTheirWarningsApart() async throws {
    let tasks = (0..<4).map { number in
      Task { try await Text("a").overlay(Image("absent\(number)")).exportResult(as: .png) }
    }
    for (number, task) in tasks.enumerated() {
      let warnings = try await task.value.warnings
      #expect(warnings.count == 1 && warnings[0].contains("'absent\(number)'"))
    }
  }

  @Test func theEncodersWarningsAreIncluded() async throws {
    let blurred = Circle().frame(width: 9, height: 9).blur(radius: 1)
    #expect(try await blurred.exportResult(as: .pdf).warnings.count == 1)
  }

  @Test func theResultHoldsAndWritesTheFile() throws {
    let file = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).png")
    defer { try? FileManager.default.removeItem(at: file) }
    try Text("a").exportResult(as: .png).write(to: file)
    #expect(try Data(contentsOf: file) == Text("a").exported(as: .png))
  }
}
