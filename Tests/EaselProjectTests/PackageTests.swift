import EaselProject
import Testing

struct PackageTests {
  @Test func filesFollowTheManifest() throws {
    let box = try Sandbox()
    try box.package(
      ".",
      [
        "Kit": """
        path: 'Design', exclude: ['Code/Old.swift'], sources: ['Code'], resources: [
          {path: 'Data', rule: {process: {}}}, {path: 'Code/Samples', rule: {copy: {}}}]
        """,
        "Tests": "type: 'test'",
      ])
    try box.touch(
      "Design/Code/A.swift", "Design/Code/Old.swift", "Design/Code/Samples/S.swift",
      "Design/Other.swift", "Design/Data/Deep/ink.json", "Design/Data/fr.lproj/a.strings",
      "Design/Media.xcassets/Contents.json", "Tests/Tests/T.swift")
    let selection = try box.select()
    #expect(box.drawn(selection) == ["Kit": ["Design/Code/A.swift"]])
    #expect(
      selection["Kit"]?.resources.map(\.pathInBundle) == [
        "Media.xcassets", "Samples", "fr.lproj/a.strings", "ink.json",
      ])
    #expect(selection["Kit"]?.settings.hasModuleBundle == true)
    #expect(!selection.warns("T.swift"))
  }

  @Test(arguments: [true, false])
  func conditionsFollowThePlatform(isForIOS: Bool) throws {
    let box = try Sandbox()
    let kit = """
      dependencies: [{byName: ['C', null]}, {target: ['Blob', {platformNames: ['ios']}]}],
      settings: [
        {tool: 'swift', kind: {define: {_0: 'PHONE'}}, condition: {platformNames: ['ios']}},
        {tool: 'swift', kind: {define: {_0: 'FAST'}}, condition: {config: 'release'}},
        {tool: 'c', kind: {define: {_0: 'FOR_C'}}},
        {tool: 'swift', kind: {swiftLanguageMode: {_0: '6'}}},
        {tool: 'swift', kind: {defaultIsolation: {_0: 'MainActor'}}}]
      """
    try box.package(".", isForIOS: isForIOS, ["Kit": kit, "C": "", "Blob": "type: 'binary'"])
    try box.touch("Source/Kit/A.swift", "Source/C/a.c")
    let selection = try box.select()
    let target = try #require(selection["Kit"])
    #expect(selection.targets.count == 1)
    #expect(target.platform == (isForIOS ? .iOS : .linux))
    #expect(target.settings.conditions == ["SWIFT_PACKAGE", "DEBUG"] + (isForIOS ? ["PHONE"] : []))
    #expect(target.missingProducts == (isForIOS ? ["Blob", "C"] : ["C"]))
    #expect(target.settings.swiftVersion == 6)
    #expect(target.settings.isMainActorByDefault)
  }

  @Test func aPackageWithNoPlatformIsForIOSUnderAnApp() throws {
    let box = try Sandbox()
    try box.package("Kit", isForIOS: false, ["Kit": ""])
    try box.touch("Kit/Sources/Kit/K.swift", "Shop/A.swift")
    let alone = try #require(try box.select("Kit")["Kit"])
    let spec = """
      packages: {Kit: {path: Kit}}
      targets:
        Shop: {type: application, platform: iOS, sources: Shop, dependencies: [{package: Kit}]}
      """
    try box.write(["project.yml": spec])
    for operand in ["", "Kit", "Kit/Sources/Kit/K.swift"] {
      let selection = try box.select(operand)
      #expect(selection.targets.filter { $0.name == "Kit" }.map(\.platform) == [.iOS])
      #expect(selection["Kit"]?.id != alone.id)
      #expect(box.drawn(selection)["Kit"] == ["Kit/Sources/Kit/K.swift"])
      #expect(box.dumped == ["Kit"])
    }
    #expect(alone.platform == .linux)
  }

  @Test(arguments: [".build/checkouts", "Vendor"])
  func checkoutsAreBuiltButNotDrawn(folder: String) throws {
    let box = try Sandbox()
    try box.package(
      ".", ["Kit": "dependencies: [{product: ['Far', 'Far', null, null]}]"],
      rest: "dependencies: [{sourceControl: [{identity: 'far'}]}],")
    try box.touch("Sources/Kit/A.swift")
    #expect(try box.select()["Kit"]?.missingProducts == ["Far"])
    try box.package(folder + "/Far", ["Far": ""])
    try box.touch(folder + "/Far/Sources/Far/F.swift")
    for packages in [["Vendor"], ["Vendor/Far"]] {
      let selection = try box.select(packages: packages)
      #expect(selection.dependencies(of: "Kit") == ["Far"])
      #expect(box.drawn(selection) == ["Kit": ["Sources/Kit/A.swift"]])
      #expect(selection.warnings == [])
    }
  }

  @Test func anExampleFindsThePackageAroundIt() throws {
    let spec = """
      packages: {Kit: {url: 'https://a.invalid/Kit.git'}}
      targets:
        Demo: {type: application, platform: iOS, sources: Demo, dependencies: [{package: Kit}]}
      """
    let box = try Sandbox(["Kit/Example/project.yml": spec])
    try box.package("Kit", ["Kit": ""])
    try box.touch("Kit/Sources/Kit/K.swift", "Kit/Example/Demo/A.swift")
    let selection = try box.select("Kit")
    #expect(selection.dependencies(of: "Demo") == ["Kit"])
    #expect(selection.drawnFiles.count == 2)
  }

  @Test func aDamagedOrAbsentDependencyCostsItsProducts() throws {
    let box = try Sandbox(["Bad/Package.swift": "let"])
    try box.package(
      "Kit", ["Kit": "dependencies: [{byName: ['Bad', null]}, {byName: ['Gone', null]}]"],
      rest: """
        dependencies: [{fileSystem: [{identity: 'bad', path: '../Bad'}]},
          {fileSystem: [{identity: 'gone', path: '../Gone'}]}],
        """)
    try box.touch("Kit/Sources/Kit/A.swift")
    let selection = try box.select("Kit")
    #expect(selection["Kit"]?.missingProducts == ["Bad", "Gone"])
    #expect(selection.warns("Bad/Package.swift", "does not compile"))
    #expect(selection.warns("Gone/Package.swift"))
    #expect(try box.select("Bad").loose == [box.path("Bad")])
  }

  @Test func easelIsNeverATarget() throws {
    let box = try Sandbox(["Easel/Package.swift": "let package = Package(name: \"Easel\")"])
    try box.package(
      ".",
      ["Kit": "dependencies: [{product: ['SwiftUI', 'easel', null, null]}]", "EaselShapes": ""],
      rest: "dependencies: [{fileSystem: [{identity: 'easel', path: 'Easel'}]}],")
    try box.touch("Sources/Kit/A.swift", "Sources/EaselShapes/S.swift")
    #expect(try box.select().targets.map(\.missingProducts) == [[]])
    #expect(box.dumped == [""])
    #expect(try box.select("Sources/EaselShapes/S.swift").loose.count == 1)
  }

  @Test func aManifestThatCannotMatterIsNotRun() throws {
    let box = try Sandbox()
    try box.package(".", ["Kit": "path: 'Code', exclude: []"])
    try box.touch("Code/A.swift", "Sketches/B.swift")
    #expect(try box.select("Sketches/B.swift", "Sketches").loose.count == 2)
    #expect(box.dumped == [])
    #expect(try box.select("Code/A.swift").targets.count == 1)
  }
}
