import Foundation
import TestSupport
import Testing

extension CommandTests {
  @Suite struct Batches {
    private let source = """
      struct Bar: View, Decodable {
        let barWidth: Double
        var body: some View { Color.red.frame(width: barWidth == 13 ? [][0] : barWidth, height: 2) }
      }
      """

    private func render(
      _ rows: String, _ more: String..., in space: Workspace, to output: String = "out/{id}.png"
    ) throws -> Outcome {
      try space.write("Bar.swift", source)
      try space.write("rows.csv", rows)
      return space.easel(
        ["render", "Bar.swift", "--view", "Bar", "--data", "rows.csv", "-o", output] + more)
    }

    /// With these values, glibc fills new memory with zeros and with ones.
    @Test func aFileDoesNotDependOnWhatMemoryHeld() throws {
      let space = try Workspace(["Bar.swift": source, "rows.csv": "barWidth\n5000"])
      let files = try ["255", "254"].map { fill in
        _ = space.easel(
          "render", "Bar.swift", "--view", "Bar", "--data", "rows.csv", "-o", "\(fill)/",
          environment: ["MALLOC_PERTURB_": fill])
        return try Data(contentsOf: space.folder.appending(path: "\(fill)/1.png"))
      }
      #expect(files[0] == files[1])
    }

    @Test func eachRowGetsAPictureAndABadOneCostsOnlyItsOwn() throws {
      let space = try Workspace()
      let outcome = try render(
        "Bars\nID;Bar Width\na;1,5\nb;wide\nc;13\n../../d;4\na;5\n;6\n..;7", in: space)
      #expect(
        outcome.status == 1 && outcome.lines == ["out/a.png", "out/_._.._d.png", "out/_..png"])
      #expect(try space.picture("out/a.png").width == 3 && space.picture("out/_..png").width == 14)
      for message in [
        "rows.csv: line 4, column 2 (Bar Width): 'wide' is not a number",
        "rows.csv: line 5: Bar.swift:4: it trapped: Index out of range",
        "line 7: its picture would be out/a.png, as is that of line 3",
        "line 8, column 1 (ID): it is empty", "4 of 7 rows failed",
      ] {
        #expect(outcome.errors.contains(message))
      }
    }

    @Test func shardsShareTheRowsAndARunResumes() throws {
      let space = try Workspace()
      let rows = "barWidth\n1\n2\n3\n4\n5"
      #expect(
        try render(rows, "--shard", "2/3", in: space, to: "out/").lines == [
          "out/2.png", "out/5.png",
        ])
      let rest = try render(rows, "--skip-existing", "--jobs", "3", in: space, to: "out/")
      #expect(rest.status == 0 && rest.lines == ["out/1.png", "out/3.png", "out/4.png"])
    }

    @Test func aCellCannotLeadThroughALinkOrOverAnInput() throws {
      let space = try Workspace(["out/keep": "", "elsewhere/keep": ""])
      try FileManager.default.createSymbolicLink(
        atPath: space.folder.path + "/out/away", withDestinationPath: "../elsewhere")
      let outcome = try render(
        "{\"id\": \"away\", \"barWidth\": 1}\n{\"id\": 7, \"barWidth\": 1}", in: space,
        to: "out/{id}/bar.png")
      #expect(
        outcome.lines == ["out/7/bar.png"] && outcome.errors.contains("out of the output folder"))
    }

    @Test func rowsMayComeThroughAPipe() throws {
      let space = try Workspace(["Bar.swift": source])
      let command =
        "printf 'barWidth\\n3' | \(Workspace.staged.path)/bin/easel render Bar.swift --view Bar --data -"
      #expect(
        launch(
          URL(filePath: "/bin/sh"), ["-c", command], in: space.folder, environment: Workspace.cache
        ).lines == ["1.png"])
    }

    @Test func whatWouldFailEveryRowIsSaidOnce() throws {
      let space = try Workspace()
      #expect(
        try render("id,width\n1,2", in: space).errors
          == "easel: error: rows.csv has no column 'barWidth'; its columns are 'id', 'width'. Only an optional property may have none\n"
      )
      for output in ["one.png", "-", "out/{id.png"] {
        #expect(try render("", in: space, to: output).status == 2)
      }
      #expect(
        try render("", "--shard", "0/2", in: space).status == 2
          && space.easel("render", "Bar.swift", "--skip-existing").status == 2)
    }
  }
}
