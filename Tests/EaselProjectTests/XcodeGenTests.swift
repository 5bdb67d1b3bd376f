import EaselProject
import Testing

private let smallSpec: String = """
  name: Shop
  targets:
    Spec: {type: application, platform: iOS, sources: Shop}
  """

struct XcodeGenTests {
  @Test func sourcesAreFiltered() throws {
    let spec = """
      targets:
        Shop:
          type: application
          platform: iOS
          sources:
            - path: Shop
              excludes: ['Old/**', '**/*.{md,txt}', 'Top*.swift']
            - {path: Extra, includes: ['**/Keep.swift']}
            - {path: Stickers, type: folder}
            - {path: Sample.swift, buildPhase: resources}
            - {path: Notes, buildPhase: none}
            - {path: Generated, optional: true}
        Tests: {type: bundle.unit-test, platform: iOS, sources: [Tests]}
      """
    let box = try Sandbox(["project.yml": spec])
    try box.touch(
      "Shop/Old/A.swift", "Shop/Top.swift", "Shop/In/Top.swift", "Shop/a.md", "Shop/In/b.txt",
      "Shop/In/c.json", "Extra/Keep.swift", "Extra/Drop.swift", "Stickers/a.png", "Sample.swift",
      "Notes/N.swift", "Tests/T.swift")
    let selection = try box.select()
    #expect(box.drawn(selection) == ["Shop": ["Extra/Keep.swift", "Shop/In/Top.swift"]])
    #expect(
      selection["Shop"]?.resources.map(\.pathInBundle) == ["Sample.swift", "Stickers", "c.json"])
    #expect(!selection.warns("Generated"))
  }

  @Test func includesTemplatesAndAnchorsAreMerged() throws {
    let box = try Sandbox([
      "project.yml": """
      name: Shop
      include: [Modules/core.yml]
      shared: &shared {type: application, platform: macOS}
      packages:
        Far: {url: https://a.invalid/far.git, from: 1.0.0}
      settingGroups:
        modern: {groups: [modern], base: {SWIFT_VERSION: 6.0}}
      targets:
        Shop:
          platform: iOS
          <<: *shared
          sources: Shop
          configFiles: {Debug: Base.xcconfig}
          settings:
            groups: [modern]
            base: {MARKETING_VERSION: 1.10}
            configs:
              debug: {OTHER_SWIFT_FLAGS: -DLOUD}
              release: {OTHER_SWIFT_FLAGS: -DQUIET}
          dependencies: [{target: Core_iOS}, {package: Far, product: FarUI}]
      """,
      "Modules/core.yml": """
      include: ../project.yml
      targetTemplates:
        Module: {type: framework, platform: [iOS, tvOS], sources: ['${target_name}/${platform}']}
      targets:
        Core: {templates: [Module]}
      """,
      "Base.xcconfig": "SWIFT_ACTIVE_COMPILATION_CONDITIONS = $(inherited) BASE",
    ])
    try box.touch("Shop/A.swift", "Modules/Core/iOS/C.swift", "Modules/Core/tvOS/C.swift")
    let selection = try box.select()
    let shop = try #require(selection["Shop"])
    #expect(box.drawn(selection)["Core_iOS"] == ["Modules/Core/iOS/C.swift"])
    #expect(selection.targets.map(\.moduleName) == ["Core", "Shop"])
    #expect(shop.settings.conditions == ["DEBUG", "BASE", "LOUD"])
    #expect(shop.settings.swiftVersion == 6)
    #expect(shop.info["CFBundleShortVersionString"] == "1.10")
    #expect(shop.missingProducts == ["FarUI"])
    #expect(selection.warnings == [])
  }

  @Test func theGeneratedProjectIsUsedIfItIsThere() throws {
    let box = try Sandbox(["project.yml": smallSpec, "Shop.xcodeproj/xcshareddata/a": ""])
    try box.touch("Shop/A.swift")
    #expect(try box.select().targets.map(\.name) == ["Spec"])
    #expect(try box.select().warnings == [])
    try box.write(["Shop.xcodeproj/project.pbxproj": shopProject])
    #expect(try box.select().targets.map(\.name) == ["Shop"])
  }

  @Test(arguments: ["name: site\ntargets: [web]", "include: ['*.c']", "{{ template", ""])
  func anotherToolsFileIsNoProject(text: String) throws {
    let box = try Sandbox(["project.yml": text])
    let selection = try box.select()
    #expect(selection.loose == [box.root])
    #expect(selection.warnings == [])
  }

  @Test func badYAMLIsNamed() throws {
    let aliases = (1...40).map { "a\($0): &a\($0) [*a\($0 - 1), *a\($0 - 1)]\n" }.joined()
    let cases = [
      "\n  Other: [a": "line", "\nx: *absent": "absent", "\ninclude: gone.yml": "gone.yml",
      "\nx: " + String(repeating: "[", count: 1000): "deep",
      "\na0: &a0 x\n" + aliases: "1,000,000",
    ]
    for (addition, reason) in cases {
      let box = try Sandbox(["project.yml": smallSpec + addition])
      #expect(try box.select().warns(".yml cannot be read", reason))
    }
  }

  @Test func aCycleOfTargetsIsBroken() throws {
    let spec = """
      targets:
        A: {type: framework, platform: iOS, sources: A, dependencies: [{target: B}]}
        B: {type: framework, platform: iOS, sources: B, dependencies: [{target: A}]}
      """
    let box = try Sandbox(["project.yml": spec])
    try box.touch("A/A.swift", "B/B.swift")
    let selection = try box.select()
    #expect(selection.targets.map(\.name) == ["B", "A"])
    #expect(selection.dependencies(of: "B") == [])
    #expect(selection.warns("B depends on A", "cycle"))
  }
}
