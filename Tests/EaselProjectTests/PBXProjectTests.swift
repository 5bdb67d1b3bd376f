import EaselProject
import Testing

private let file: String = "Shop.xcodeproj/project.pbxproj"

struct PBXProjectTests {
  @Test func listedFilesAreFoundThroughTheirGroups() throws {
    let project = pbxproj(
      children: "views", root: "projectDirPath = Code;",
      """
      views = {isa = PBXGroup; path = "My Views"; children = (named, views, rooted);};
      named = {isa = PBXGroup; name = Unplaced; children = (cafe, cased, gone, mac, old);};
      cafe = {path = "Caf\u{E9}.swift";}; cased = {path = "../deep/INK.swift";};
      rooted = {path = Root.swift; sourceTree = SOURCE_ROOT;};
      gone = {path = Gone.swift;}; mac = {path = Mac.swift;}; old = {path = OldView.swift;};
      b1 = {fileRef = cafe;}; b2 = {fileRef = cased;}; b3 = {fileRef = rooted; platformFilter = ios;};
      b4 = {fileRef = gone;}; b5 = {fileRef = mac; platformFilters = (macos, tvos);};
      b6 = {fileRef = old;};
      sources = {isa = PBXSourcesBuildPhase; files = (b1, b2, b3, b4, b5, b6);};
      Shop = {name = Shop; productType = "com.apple.product-type.application";
        buildPhases = (sources); buildConfigurationList = own;};
      own = {buildConfigurations = (ownDebug);};
      ownDebug = {name = Debug; buildSettings = {EXCLUDED_SOURCE_FILE_NAMES = "Old*";};};
      """)
    let box = try Sandbox([file: project])
    try box.touch(
      "Code/My Views/Cafe\u{301}.swift", "Code/Deep/Ink.swift", "Code/Root.swift",
      "Code/My Views/Mac.swift", "Code/My Views/OldView.swift")
    let selection = try box.select()
    let expected = ["Code/Deep/Ink.swift", "Code/My Views/Café.swift", "Code/Root.swift"]
    #expect(box.drawn(selection) == ["Shop": expected])
    #expect(selection.warns("not on the disk", "Gone.swift"))
    #expect(box.names(selection.projectFiles) == [file])
  }

  @Test func resourcesLieWhereXcodeCopiesThem() throws {
    let project = pbxproj(
      children: "ShopFolder, text, folder, font",
      pbxTarget("Shop", "buildPhases = (resources, copy);", folder: "explicitFolders = (Whole);")
        + """
        text = {isa = PBXVariantGroup; name = Menu.strings; children = (french);};
        french = {path = fr.lproj/Menu.strings;}; folder = {path = Art/Stickers;};
        font = {path = Art/Hand.ttf;};
        b1 = {fileRef = text;}; b2 = {fileRef = folder;}; b3 = {fileRef = font;};
        resources = {isa = PBXResourcesBuildPhase; files = (b1, b2);};
        copy = {isa = PBXCopyFilesBuildPhase; dstSubfolderSpec = 7; dstPath = "../Fonts"; files = (b3);};
        """)
    let box = try Sandbox([file: project])
    try box.touch(
      "fr.lproj/Menu.strings", "Art/Stickers/a.png", "Art/Hand.ttf", "Shop/A.swift",
      "Shop/Data/ink.json", "Shop/Whole/B.swift", "Shop/Media.xcassets/Contents.json",
      "Shop/._A.swift", "Shop/Bridge.h")
    let target = try #require(try box.select()["Shop"])
    #expect(box.names(target.sources) == ["Shop/A.swift"])
    #expect(
      target.resources.map(\.pathInBundle) == [
        "Fonts/Hand.ttf", "Media.xcassets", "Stickers", "Whole", "fr.lproj/Menu.strings",
        "ink.json",
      ])
  }

  @Test func exceptionsRemoveFromTheOwnerAndAddToOthers() throws {
    let project = pbxproj(
      children: "ShopFolder, WidgetFolder", targets: "Widget, Shop",
      pbxTarget("Shop", "dependencies = (embed);", folder: "exceptions = (less, more);")
        + pbxTarget("Widget", type: "app-extension") + """
          embed = {target = Widget;};
          less = {target = Shop; membershipExceptions = (Drafts/Old.swift);
            platformFiltersByRelativePath = {Mac.swift = (macos);};};
          more = {target = Widget; membershipExceptions = (Both.swift);};
          """)
    let box = try Sandbox([file: project])
    try box.touch("Shop/Both.swift", "Shop/Mac.swift", "Shop/Drafts/Old.swift", "Widget/W.swift")
    let selection = try box.select()
    #expect(box.drawn(selection) == ["Shop": ["Shop/Both.swift"], "Widget": ["Widget/W.swift"]])
    #expect(box.names(selection["Widget"]?.sources ?? []) == ["Shop/Both.swift", "Widget/W.swift"])
    #expect(selection.dependencies(of: "Shop") == [])
  }

  @Test func frameworksComeFromSubprojectsAndWorkspaces() throws {
    let app = pbxproj(
      children: "ShopFolder, sub",
      pbxTarget("Shop", "dependencies = (need); buildPhases = (link);") + """
        sub = {isa = PBXFileReference; path = ../Sub/Sub.xcodeproj;};
        need = {targetProxy = proxy;}; proxy = {containerPortal = sub; remoteInfo = Sub;};
        core = {path = Core.framework; sourceTree = BUILT_PRODUCTS_DIR;};
        kit = {productName = Kit;}; b1 = {fileRef = core;}; b2 = {productRef = kit;};
        link = {isa = PBXFrameworksBuildPhase; files = (b1, b2);};
        """)
    let box = try Sandbox([
      "App/" + file: app,
      "All.xcworkspace/contents.xcworkspacedata": """
      <Workspace><Group location = "group:R&amp;D"><FileRef location = "group:Kit"/></Group>
      <FileRef location = "group:Core/Core.xcodeproj"></FileRef>
      <FileRef location = "container:App/Shop.xcodeproj"></FileRef></Workspace>
      """,
    ])
    for name in ["Sub", "Core"] {
      let project = pbxproj(
        children: name + "Folder", targets: name, pbxTarget(name, type: "framework"))
      try box.write(["\(name)/\(name).xcodeproj/project.pbxproj": project])
      try box.touch("\(name)/\(name)/A.swift")
    }
    try box.package("R&D/Kit", ["Kit": ""])
    try box.touch("App/Shop/A.swift", "R&D/Kit/Sources/Kit/A.swift")
    let selection = try box.select("App/Shop/A.swift")
    #expect(selection.targets.map(\.name) == ["Sub", "Core", "Kit", "Shop"])
    #expect(box.drawn(selection) == ["Shop": ["App/Shop/A.swift"]])
    #expect(box.drawn(try box.select("All.xcworkspace")).count == 4)
  }

  @Test func packagesAreFoundInFolderReferencesAndSynchronisedFolders() throws {
    let project = pbxproj(
      children: "ShopFolder, kit",
      pbxTarget("Shop", "packageProductDependencies = (p1, p2, p3, p4);") + """
        kit = {isa = PBXFileReference; path = Kit; lastKnownFileType = wrapper;};
        p1 = {productName = Kit;}; p2 = {productName = Inner;}; p4 = {productName = EaselShapes;};
        p3 = {productName = Far; package = far;}; far = {repositoryURL = "https://a.invalid/Far.git";};
        """)
    let box = try Sandbox([file: project])
    try box.package("Kit", ["Kit": ""])
    try box.package("Shop/Inner", ["Inner": ""])
    try box.touch("Shop/A.swift", "Kit/Sources/Kit/A.swift", "Shop/Inner/Sources/Inner/A.swift")
    let selection = try box.select("Shop/A.swift")
    #expect(selection.dependencies(of: "Shop") == ["Kit", "Inner"])
    #expect(selection["Shop"]?.missingProducts == ["Far"])
    #expect(selection["Shop"]?.sources.count == 1)
  }

  @Test(arguments: [
    ("{\n<<<<<<< HEAD\n}", "line 2 starts a merge conflict"), ("{ a = b;", "line 1"),
    ("{ a = b; }", "no root object"), ("", "cannot be read"),
  ])
  func aDamagedProjectIsLoose(text: String, reason: String) throws {
    let box = try Sandbox([file: text])
    try box.touch("Shop/A.swift")
    let selection = try box.select()
    #expect(selection.loose == [box.root])
    #expect(selection.warns(file, reason))
  }
}
