import EaselProject
import Foundation
import Testing

private let twoApps: String = """
  targets:
    Clip: {type: application.on-demand-install-capable, platform: iOS, sources: [Both]}
    Shop: {type: application, platform: iOS, sources: [Shop, Both]}
    Till: {type: application, platform: iOS, sources: [Till, Both]}
    Mac: {type: application, platform: macOS, sources: [Mac]}
  """

struct SelectionTests {
  private let box: Sandbox

  init() throws {
    box = try Sandbox(["App/project.yml": twoApps])
    try box.touch("App/Shop/A.swift", "App/Till/B.swift", "App/Both/C.swift", "App/Mac/D.swift")
  }

  @Test(arguments: ["", "App", "App/", "App/project.yml"])
  func aSharedFileIsDrawnByTheFirstApp(operand: String) throws {
    let selection = try box.select(operand, "App/Both/C.swift")
    #expect(
      box.drawn(selection) == [
        "Shop": ["App/Both/C.swift", "App/Shop/A.swift"], "Till": ["App/Till/B.swift"],
      ])
    #expect(selection.loose == [])
    #expect(selection.warnings == [])
  }

  @Test func aSubfolderDrawsItsOwnMembers() throws {
    #expect(box.drawn(try box.select("App/Shop")) == ["Shop": ["App/Shop/A.swift"]])
  }

  @Test func aTargetCanBeChosen() throws {
    let selection = try box.select("App/Both", "App/Shop", target: "Till")
    #expect(box.drawn(selection) == ["Till": ["App/Both/C.swift"]])
    #expect(selection.warns("App/Shop", "not in the target Till"))
    let error = ProjectError.unknownTarget("Shpo", names: ["Clip", "Shop", "Till"], warnings: [])
    #expect(throws: error) { try box.select(target: "Shpo") }
    #expect("\(error)".contains("Clip, Shop, Till"))
  }

  @Test func outsidersAreLooseAndNonMembersAreNamed() throws {
    try box.touch("Sketch.swift", "App/Old/E.swift", "Pods/P.swift", ".hidden/H.swift")
    try box.write(["App/Plain.swift": "let a = 1"])
    let selection = try box.select()
    #expect(box.names(selection.loose) == ["Sketch.swift"])
    #expect(selection.warnings.count == 1)
    #expect(selection.warns("no target: App/Old/E.swift;", "--loose"))
    let named = try box.select("App/Old", "App/Plain.swift", "absent.swift")
    #expect(box.names(named.loose) == ["App/Old", "App/Plain.swift", "absent.swift"])
  }

  @Test func aProjectFurtherOutHasNoSayOverAFolderOfExamples() throws {
    try box.package("", ["Kit": ""])
    try box.write(["Examples/Demo/project.yml": twoApps])
    try box.touch("Sources/Kit/K.swift", "Examples/E.swift", "Examples/Demo/Shop/A.swift")
    let selection = try box.select("Examples")
    #expect(box.drawn(selection) == ["Shop": ["Examples/Demo/Shop/A.swift"]])
    #expect(box.names(selection.loose) == ["Examples/E.swift"])
  }

  @Test func aDamagedNeighbourIsLoose() throws {
    try box.write(["App/Demo/Demo.xcodeproj/project.pbxproj": "{"])
    try box.touch("App/Demo/A.swift")
    let selection = try box.select("App")
    #expect(box.names(selection.loose) == ["App/Demo/A.swift"])
    #expect(selection.targets.count == 2)
  }

  @Test func aProjectDrawsItsMembersOutsideItsFolder() throws {
    let spec = "targets: {Far: {type: application, platform: iOS, sources: [../Shared]}}"
    try box.write(["Far/project.yml": spec])
    try box.touch("Shared/S.swift")
    #expect(box.drawn(try box.select("Far")) == ["Far": ["Shared/S.swift"]])
  }

  @Test func theSearchUpwardStopsAtARepository() throws {
    try box.write(["App/Shop/.git": ""])
    #expect(try box.select("App/Shop/A.swift").loose.count == 1)
  }

  @Test func linksAreFollowedButNotInLoops() throws {
    try box.touch("Outside/O.swift")
    try box.link("App/Till/Up", to: "..")
    try box.link("App/Till/Out", to: "../../Outside")
    try box.link("Outside/Back", to: "../App/Till")
    #expect(
      box.drawn(try box.select("App"))["Till"] == ["App/Till/B.swift", "App/Till/Out/O.swift"])
    #expect(box.drawn(try box.select("App/Till/Out/O.swift")) == ["Till": ["App/Till/Out/O.swift"]])
    #expect(box.drawn(try box.select("Outside/Back/B.swift")) == ["Till": ["App/Till/B.swift"]])
  }

  @Test func limitsAreErrors() throws {
    for number in 0..<20_000 { close(creat(box.path("App/Shop/\(number).swift"), 0o600)) }
    let spec = box.path("App/project.yml")
    #expect(throws: ProjectError.tooManySwiftFiles(project: spec)) { try box.select("App") }
    #expect(truncate(spec, 100_000_001) == 0)
    #expect(throws: ProjectError.fileTooLarge(spec)) { try box.select("App/Till/B.swift") }
  }
}
