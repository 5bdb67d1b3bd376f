import Foundation
import TestSupport
import Testing

/// The code blocks of one language on a page of the manual.
private func blocks(_ language: String, in page: String) throws -> [String] {
  try String(contentsOf: Workspace.checkout.appending(path: page), encoding: .utf8)
    .components(separatedBy: "```\(language)\n").dropFirst().map {
      $0.components(separatedBy: "```")[0]
    }
}

extension CommandTests {
  @Suite struct Manual {
    @Test func theBatchPageWorksAsWritten() throws {
      let page = "docs/batches.md"
      let space = try Workspace([
        "Card.swift": blocks("swift", in: page)[0], "rows.csv": blocks("csv", in: page)[0],
      ])
      let words = try blocks("sh", in: page)[0].split(whereSeparator: \.isWhitespace).dropFirst()
        .map { $0.filter { $0 != "'" } }
      let outcome = space.easel(words.map { String($0) })
      #expect(outcome.errors == "" && outcome.lines == ["out/a1.png", "out/a2.png"])
      #expect(try space.picture("out/a2.png").width == 1200)
    }

    @Test func thePrintingPageWorksAsWritten() throws {
      let page = "docs/printing.md"
      let space = try Workspace([
        "Badge.swift": blocks("swift", in: page)[0], "guests.csv": blocks("csv", in: page)[0],
      ])
      _ = space.easel("shape", "star", "-o", "cat.jpg")
      let commands = try blocks("sh", in: page).joined().replacing("\\\n", with: "").split(
        separator: "\n")
      let outcomes = commands.map {
        space.easel($0.split(separator: " ").dropFirst().map(String.init))
      }
      #expect(
        outcomes.map { $0.errors + $0.text } == ["badges.pdf\n", "heart.svg\n", "stickers.pdf\n"])
      let badges = try Data(contentsOf: space.folder.appending(path: "badges.pdf"))
      #expect(judge(badges, "pdfinfo", "{}").text.contains("(A4)"))
      #expect(judge(badges, "pdftotext", "{}", "-").text.contains("Bletchley Park"))
    }

    @Test func theInspectingPageWorksAsWritten() throws {
      let space = try Workspace()
      try Data(blocks("swift", in: "docs/inspecting.md")[0].utf8).write(
        to: space.folder.appending(path: "Counter.swift"))
      try space.write("easel.json", blocks("json", in: "docs/preview-tests.md")[0])
      let findings = try Inspection(space.easel("inspect", "Counter.swift", "--tap", "Add one"))
        .findings
      #expect(findings.map(\.kind) == ["truncated-text"] && findings.first?.line == 8)
    }

    @Test func thePagesThatStartWithAPreviewDrawIt() throws {
      let space = try Workspace()
      let pages = ["interaction", "shape-kit", "text-and-images"]
      for page in pages {
        try space.write("\(page).swift", blocks("swift", in: "docs/\(page).md")[0])
      }
      let outcome = space.easel("render", ".")
      #expect(outcome.errors == "" && outcome.lines == pages.map { "\($0)-1.png" })
    }

    @Test func theProjectPageWorksAsWritten() throws {
      let page = "docs/projects.md"
      let space = try Workspace(["project.yml": appSpec, "App/Place.swift": ""])
      try Data(blocks("swift", in: page)[0].utf8).write(
        to: space.folder.appending(path: "App/Place.swift"))
      let outcome = space.easel("render", ".", "-o", "out/", "--report", "report.json")
      #expect(try outcome.errors.contains(blocks("text", in: page)[0]))
      let written = try Data(contentsOf: space.folder.appending(path: "report.json"))
      let reports = try [written, Data(blocks("json", in: page)[0].utf8)].map {
        try JSONSerialization.data(
          withJSONObject: JSONSerialization.jsonObject(with: $0), options: .sortedKeys)
      }
      #expect(reports[0] == reports[1])
    }

    @Test func theReadmeStartsWithAnExampleThatDraws() throws {
      let example = Workspace.checkout.appending(path: "Examples/Hello.swift")
      #expect(
        try blocks("swift", in: "README.md")[0] == String(contentsOf: example, encoding: .utf8))
      let outcome = try Workspace().easel("render", example.path, "-o", "out/")
      #expect(outcome.errors == "" && outcome.lines == ["out/hello.png"])
    }

    /// From a clone that has no tags.
    @Test(arguments: ["docs/server.md": "Sources/Badges", "docs/snapshots.md": "Sources/Dials"])
    func itsManifestResolves(page: String, folder: String) throws {
      let space = try Workspace([
        "user/\(folder)/main.swift": "", "user/Tests/DialsTests/Tests.swift": "",
      ])
      let manifest = try blocks("swift", in: page)[0].replacing(
        "https://example.com", with: "file://" + space.folder.path)
      try space.write("user/Package.swift", manifest)
      let script = """
        git init -q --bare -b main easel.git && cd "$0" && export GIT_DIR=$OLDPWD/easel.git GIT_WORK_TREE=. &&
        git add Package.swift Sources Tests Benchmarks && git -c user.name=Tests -c user.email= commit -qm Easel &&
        unset GIT_DIR GIT_WORK_TREE && cd "$OLDPWD/user" && swift package --cache-path ../cache show-dependencies
        """
      let outcome = launch(
        URL(filePath: "/bin/sh"), ["-c", script, Workspace.checkout.path], in: space.folder)
      try #require(outcome.status == 0, "\(outcome.errors)")
      let resolved = try String(
        contentsOf: space.folder.appending(path: "user/Package.resolved"), encoding: .utf8)
      #expect(resolved.contains(#""branch" : "main""#))
    }

    @Test(arguments: ["README.md", "docs/server.md", "docs/snapshots.md", "docs/printing.md"])
    func itsSwiftCompiles(
      page: String
    ) throws {
      let space = try Workspace()
      let support = Workspace.staged.path + "/lib/easel"
      let headers = try FileManager.default.contentsOfDirectory(atPath: support + "/include")
      let compiler = judge(Data(), "sh", "-c", "readlink -f $(command -v swiftc)").lines[0]
      let flags =
        [
          "-I", support + "/modules", "-I",
          (compiler as NSString).deletingLastPathComponent + "/../lib/swift/pm/ManifestAPI",
          "-package-description-version", "6.2",
        ]
        + headers.flatMap {
          ["-Xcc", "-fmodule-map-file=\(support)/include/\($0)/module.modulemap"]
        }
      let all = try blocks("swift", in: page)
      // The README's preview is drawn by the test above.
      let sources = page == "README.md" ? Array(all.dropFirst()) : all
      #expect(sources.count == 2)
      for source in sources {
        try Data(source.utf8).write(to: space.folder.appending(path: "main.swift"))
        let kind = source.contains("@Test") ? ["-parse-as-library"] : []
        let outcome = launch(
          URL(filePath: "/usr/bin/env"),
          ["swiftc", "-typecheck", "-swift-version", "6", "main.swift"] + kind + flags,
          in: space.folder)
        #expect(outcome.status == 0, "\(outcome.errors)")
      }
    }
  }
}
