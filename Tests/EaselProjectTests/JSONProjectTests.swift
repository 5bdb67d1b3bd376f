import EaselProject
import Testing

struct JSONProjectTests {
  @Test func filesNameTheirTargets() throws {
    let project = """
      { // JSON5 allows comments and trailing commas.
        "configurations": [{"name": "Debug", "file": "Setup/Base.xcconfig"}, "Release"],
        "packages": [{"kind": "local", "path": "Kit"}],
        "files": [
          {"kind": "group", "name": "Setup", "children": [{"path": "Base.xcconfig"}]},
          {"kind": "group", "path": "Shop", "children": [
            {"path": "A.swift", "target-membership": ["Shop/compile-sources"]},
            {"path": "Mac.swift", "target-membership": [
              {"build-phase": "Shop/compile-sources", "platforms": ["macos"]}]},
            {"path": "<PROJECT>/ink.json", "target-membership": ["Shop/resources"]},
          ]},
          {"kind": "folder", "path": "Core", "target-membership": ["Core"],
           "membership-exceptions": [
             {"target": "Core", "exclusions": ["Moved.swift"]},
             {"target": "Shop", "inclusions": ["Moved.swift"]}]},
        ],
        "targets": [
          {"name": "Shop", "product-type": "application", "dependencies": ["Core"],
           "build-phases": ["compile-sources", "frameworks", "resources"],
           "package-product-members": [{"product-name": "Kit"}],
           "build-settings": {"SWIFT_ACTIVE_COMPILATION_CONDITIONS[config=Debug]": ["$(inherited)", "B"]}},
          {"name": "Core", "product-type": "framework"},
        ],
        "build-settings": {"SDKROOT": "iphoneos", "SWIFT_VERSION[config=Release]": "6.0"},
      }
      """
    let box = try Sandbox([
      "Shop.xcodeproj/project.xcproj": project,
      "Base.xcconfig": "SWIFT_ACTIVE_COMPILATION_CONDITIONS = A",
    ])
    try box.package("Kit", ["Kit": ""])
    try box.touch(
      "Shop/A.swift", "Shop/Mac.swift", "ink.json", "Core/C.swift", "Core/Moved.swift",
      "Kit/Sources/Kit/K.swift")
    let selection = try box.select()
    let shop = try #require(selection["Shop"])
    #expect(box.names(shop.sources) == ["Core/Moved.swift", "Shop/A.swift"])
    #expect(box.drawn(selection)["Core"] == ["Core/C.swift"])
    #expect(shop.resources == [Resource(path: box.path("ink.json"), pathInBundle: "ink.json")])
    #expect(shop.settings.conditions == ["A", "B"])
    #expect(shop.settings.swiftVersion == 5)
    #expect(selection.dependencies(of: "Shop") == ["Core", "Kit"])
  }

  @Test func brokenJSONIsNamed() throws {
    let box = try Sandbox(["Shop.xcodeproj/project.xcproj": "{\"files\": [\n}"])
    #expect(try box.select().warns("project.xcproj", "not valid JSON5"))
  }
}
