// swift-tools-version: 6.2
import CompilerPluginSupport
import Foundation
import PackageDescription

/// For the modules that touch every segment or pixel, which are fast even in a debug build.
let alwaysOptimized: [SwiftSetting] = [
  .unsafeFlags(["-O"], .when(configuration: .debug)),
  .unsafeFlags(["-enforce-exclusivity=unchecked"]),
]

// Optimising takes nine tenths of the compiler's time, so a release build does it only where it pays.
// docs/performance.md has the figures.

/// For the modules whose time is spent in the runtime and in lower modules.
let lightlyOptimized: [SwiftSetting] = [.unsafeFlags(["-Osize"], .when(configuration: .release))]

/// For the modules that run once for a command, mostly wait for other programs, or only put views together.
let neverOptimized: [SwiftSetting] = [.unsafeFlags(["-Onone"])]

/// Apple's platforms have their own SwiftUI, so there the package is the shape kit alone.
#if os(Linux)
  /// A release build rebuilds a module only when one that it names has changed.
  let lowerModules: [Target.Dependency] = [
    "EaselDiagnostics", "EaselFiles", "EaselGeometry", "EaselCombine", "EaselDrawing",
    "EaselRaster", "EaselCodecs", "EaselFoundation",
  ]
  let viewModules: [Target.Dependency] = [
    "EaselViewGraph", "EaselViews", "EaselUIKit", "EaselControls",
  ]
  let engineModules: [Target.Dependency] = lowerModules + viewModules + ["EaselUI"]
  let engine: [Target.Dependency] = engineModules
  let kitSettings: [SwiftSetting] = alwaysOptimized
#else
  let engine: [Target.Dependency] = []
  let kitSettings: [SwiftSetting] = []
#endif

let package: Package = Package(
  name: "Easel",
  platforms: [.iOS(.v17), .macOS(.v14), .tvOS(.v17), .watchOS(.v10), .visionOS(.v1)],
  products: [.library(name: "EaselShapes", targets: ["EaselShapes"])],
  targets: [
    .target(name: "EaselSpelling"),
    .target(name: "EaselPathData"),
    .target(
      name: "EaselShapes", dependencies: ["EaselPathData", "EaselSpelling"] + engine,
      swiftSettings: kitSettings),
  ]
)

#if os(Linux)
  let viewSettings: [SwiftSetting] = [
    .unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release))
  ]

  /// Where the toolchain has SwiftSyntax, found from the library that runs this manifest. The PATH
  /// may hold only a proxy for the compiler.
  let hostLibraries: String = {
    // `String(contentsOfFile:)` may stop at the first page of a file that has no size.
    let contents = FileHandle(forReadingAtPath: "/proc/self/maps")?.readDataToEndOfFile()
    let mapped = String(decoding: contents ?? Data(), as: UTF8.self)
    let line = mapped.split(separator: "\n").first { $0.hasSuffix("/libPackageDescription.so") }
    let library = URL(filePath: String(line?.drop { $0 != "/" } ?? ""))
    return library.appending(path: "../../../host").standardized.path
  }()

  package.products += [
    .executable(name: "easel", targets: ["EaselCLI"]),
    .library(name: "EaselExport", targets: ["EaselExport"]),
    .library(name: "EaselQRCode", targets: ["EaselQRCode"]),
    .library(name: "EaselTesting", targets: ["EaselTesting"]),
    .library(name: "EaselWindow", targets: ["EaselWindow"]),
    .library(name: "EaselUI", targets: ["EaselUI"]),
  ]
  // Each is a product of its own: once built, it makes its `canImport` true for the whole build.
  package.products += ["SwiftUI", "UIKit", "CoreGraphics", "Combine"].map {
    .library(name: $0, targets: [$0])
  }
  package.products += ["PhotosUI", "UniformTypeIdentifiers", "CoreTransferable"].map {
    .library(name: $0, targets: [$0])
  }
  /// Set by `scripts/build`. SwiftPM builds one product or all, so this leaves out all that the tool can do without.
  let isToolOnly: Bool = Context.environment["EASEL_TOOL_ONLY"] != nil
  /// The tool compiles Charts when a file first imports it.
  let frameworks: [String] =
    (isToolOnly ? [] : ["Charts"]) + [
      "WidgetKit", "AppIntents", "ActivityKit", "SwiftData", "OSLog", "os",
    ]
  package.products += frameworks.map { .library(name: $0, targets: [$0]) }

  package.targets += [
    .target(name: "CEaselClipper", linkerSettings: [.linkedLibrary("polyclipping")]),
    .target(name: "EaselDiagnostics"),
    .target(name: "EaselFiles"),
    .target(
      name: "EaselGeometry", dependencies: ["EaselDiagnostics", "CEaselClipper"],
      swiftSettings: alwaysOptimized),
    .target(
      name: "EaselDrawing", dependencies: ["EaselDiagnostics", "EaselGeometry"],
      swiftSettings: alwaysOptimized),
    .target(name: "CEaselKernels", cSettings: [.unsafeFlags(["-O2", "-fno-math-errno"])]),
    .target(
      name: "EaselRaster",
      dependencies: ["EaselDiagnostics", "EaselGeometry", "EaselDrawing", "CEaselKernels"],
      swiftSettings: alwaysOptimized),
    .target(
      name: "CEaselCodecs", cSettings: [.unsafeFlags(["-O2"])],
      linkerSettings: [
        "spng", "deflate", "isal", "z", "jpeg", "webp", "webpdemux", "gif", "lcms2", "exif",
      ]
      .map {
        .linkedLibrary($0)
      }),
    .target(
      name: "EaselCodecs",
      dependencies: ["EaselDiagnostics", "EaselGeometry", "EaselDrawing", "CEaselCodecs"],
      swiftSettings: alwaysOptimized),
    .target(
      name: "CEaselText",
      linkerSettings: ["harfbuzz", "woff2dec", "fontconfig", "fribidi", "icuuc", "icui18n"].map {
        .linkedLibrary($0)
      }),
    .target(
      name: "EaselText",
      dependencies: [
        "EaselDiagnostics", "EaselFiles", "EaselGeometry", "EaselDrawing", "EaselCodecs",
        "CEaselText",
      ], swiftSettings: viewSettings),
    .target(
      name: "CEaselMarkdown", linkerSettings: [.linkedLibrary("md4c"), .linkedLibrary("md4c-html")]),
    .macro(name: "EaselMacros", swiftSettings: neverOptimized),
    .target(name: "EaselCombine", swiftSettings: neverOptimized),
    .target(
      name: "CEaselUnits", linkerSettings: [.linkedLibrary("icuuc"), .linkedLibrary("icui18n")]),
    .target(
      name: "EaselFoundation", dependencies: ["EaselCombine", "EaselDiagnostics", "CEaselUnits"],
      swiftSettings: neverOptimized),
    .target(
      name: "EaselNetworking", dependencies: ["EaselCombine"],
      swiftSettings: [
        .unsafeFlags(
          ["FoundationNetworking", "_CFURLSessionInterface", "curl"].flatMap {
            ["-Xfrontend", "-disable-autolink-library", "-Xfrontend", $0]
          })
      ]),
    .target(
      name: "EaselViewGraph",
      dependencies: [
        "EaselDiagnostics", "EaselGeometry", "EaselDrawing", "EaselCombine", "EaselMacros",
      ],
      swiftSettings: viewSettings),
    .target(
      name: "EaselViews",
      dependencies: lowerModules + [
        "EaselViewGraph", "EaselText", "EaselPathData", "CEaselMarkdown",
      ],
      swiftSettings: viewSettings),
    .target(
      name: "EaselUIKit", dependencies: lowerModules + ["EaselViewGraph", "EaselViews"],
      swiftSettings: viewSettings + neverOptimized),
    .target(
      name: "EaselControls",
      dependencies: lowerModules + [
        "EaselText", "EaselViewGraph", "EaselViews", "EaselUIKit", "EaselMacros",
      ],
      swiftSettings: viewSettings + neverOptimized),
    .target(name: "EaselUI", dependencies: viewModules),
    .target(name: "SwiftUI", dependencies: ["EaselUI"]),
    .target(name: "UIKit", dependencies: ["EaselUI"]),
    .target(name: "CoreGraphics", dependencies: ["EaselUI"]),
    .target(name: "Combine", dependencies: ["EaselUI"]),
    .target(name: "PhotosUI", dependencies: ["EaselUI"]),
    .target(name: "UniformTypeIdentifiers", dependencies: ["EaselUI"]),
    .target(name: "CoreTransferable", dependencies: ["EaselUI"]),
    .target(
      name: "Charts", dependencies: engineModules, swiftSettings: viewSettings + lightlyOptimized),
    .target(name: "AppIntents", dependencies: engineModules, swiftSettings: neverOptimized),
    .target(name: "ActivityKit", dependencies: engineModules, swiftSettings: neverOptimized),
    .target(
      name: "WidgetKit",
      dependencies: ["AppIntents", "ActivityKit", "EaselMacros"] + engineModules,
      swiftSettings: neverOptimized),
    .target(
      name: "SwiftData", dependencies: ["EaselMacros"] + engineModules,
      swiftSettings: neverOptimized),
    .target(name: "os", swiftSettings: neverOptimized),
    .target(name: "OSLog", dependencies: ["os"]),
    .target(name: "EaselOptions", dependencies: engineModules, swiftSettings: neverOptimized),
    .target(
      name: "EaselExport", dependencies: ["CEaselDigest", "EaselOptions"] + engineModules,
      swiftSettings: lightlyOptimized),
    .target(name: "CEaselQRCode", linkerSettings: [.linkedLibrary("qrencode")]),
    .target(name: "EaselQRCode", dependencies: ["CEaselQRCode"] + engineModules),
    .target(name: "CEaselWindow", cSettings: [.unsafeFlags(["-O2"])]),
    .target(name: "EaselWindow", dependencies: ["CEaselWindow"] + engineModules),
    .target(
      name: "EaselTesting", dependencies: ["EaselOptions"] + engineModules,
      swiftSettings: alwaysOptimized),
    .target(name: "CEaselDigest", linkerSettings: [.linkedLibrary("md")]),
    .target(
      name: "EaselCards",
      dependencies: ["EaselExport", "EaselRows", "EaselShapes", "EaselWindow", "CEaselDigest"]
        + engineModules, swiftSettings: neverOptimized),
    .target(name: "CEaselYAML", linkerSettings: [.linkedLibrary("yaml")]),
    .target(
      name: "EaselProject", dependencies: ["CEaselYAML", "EaselFiles"],
      swiftSettings: neverOptimized),
    .target(
      name: "CEaselWorkbook", linkerSettings: [.linkedLibrary("minizip"), .linkedLibrary("expat")]),
    .target(
      name: "EaselRows", dependencies: ["CEaselWorkbook"],
      swiftSettings: alwaysOptimized + lightlyOptimized),
    .target(name: "EaselArguments", dependencies: ["EaselSpelling"], swiftSettings: neverOptimized),
    .target(
      name: "EaselReplacements", dependencies: ["CEaselDigest"], swiftSettings: alwaysOptimized),
    .executableTarget(
      name: "EaselRewriter", dependencies: ["EaselReplacements"],
      swiftSettings: neverOptimized + [.unsafeFlags(["-I", hostLibraries])],
      linkerSettings: [
        .unsafeFlags(["-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries])
      ]),
    .executableTarget(name: "EaselSupervisor"),
    .target(
      name: "EaselPreviews",
      dependencies: [
        "EaselCodecs", "EaselFiles", "EaselProject", "EaselReplacements", "EaselRows",
      ],
      swiftSettings: neverOptimized),
    .target(name: "EaselPlaceholders", dependencies: engineModules, swiftSettings: neverOptimized),
    // Its functions have Foundation's symbols, and the optimiser crashes if another module sees both.
    .target(
      name: "EaselFoundationOverrides", dependencies: engineModules,
      swiftSettings: neverOptimized + [.unsafeFlags(["-disable-cmo"])]),
    .target(name: "CEaselCrash"),
    .executableTarget(
      name: "EaselCLI",
      dependencies: [
        "EaselPreviews", "EaselPlaceholders", "EaselFoundationOverrides", "EaselReplacements",
        "CEaselCrash", "EaselNetworking", "EaselTesting",
        "EaselArguments", "EaselCards", "EaselExport", "EaselOptions", "EaselRows", "EaselShapes",
        "EaselText", "EaselQRCode",
        "EaselWindow", "SwiftUI",
        "UIKit", "CoreGraphics", "Combine", "PhotosUI", "UniformTypeIdentifiers",
        "CoreTransferable",
      ] + frameworks.map { .target(name: $0) } + engineModules,
      swiftSettings: neverOptimized,
      // The libraries that `easel render` compiles find Easel's symbols in the tool itself.
      // Once installed, it finds Swift's runtime beside its modules.
      linkerSettings: [
        .unsafeFlags(["-Xlinker", "--export-dynamic"]),
        .unsafeFlags(["-Xlinker", "-rpath", "-Xlinker", "$ORIGIN/../lib/easel"]),
      ]),
  ]

  let developmentTargets: [Target] = [
    .executableTarget(
      name: "EaselBenchmarks",
      dependencies: ["Charts", "EaselCards", "EaselExport", "EaselWindow"] + engineModules,
      path: "Benchmarks", exclude: ["frame.py", "peers.py"]),
    .target(
      name: "TestSupport", dependencies: ["EaselCodecs"], path: "Tests/TestSupport",
      swiftSettings: alwaysOptimized),
    .testTarget(name: "EaselGeometryTests", dependencies: ["TestSupport"]),
    .testTarget(name: "EaselRasterTests", dependencies: ["TestSupport", "EaselRaster"]),
    .testTarget(
      name: "EaselCodecsTests", dependencies: ["TestSupport", "EaselCodecs", "EaselFiles"],
      exclude: ["Photos", "Samples"]),
    .testTarget(
      name: "EaselUITests", dependencies: ["TestSupport", "EaselTesting"],
      exclude: ["recorded-paths.tsv", "Text/Fonts"]),
    .testTarget(
      name: "EaselShapesTests",
      dependencies: ["TestSupport", "EaselShapes", "EaselPathData", "EaselTesting"]),
    .testTarget(
      name: "EaselQRCodeTests", dependencies: ["TestSupport", "EaselQRCode", "EaselExport"]),
    .testTarget(
      name: "EaselExportTests", dependencies: ["TestSupport", "EaselExport", "EaselShapes"]),
    .executableTarget(
      name: "CardScribbler", dependencies: ["EaselCards"] + engineModules,
      path: "Tests/CardScribbler"),
    .testTarget(
      name: "EaselCardsTests", dependencies: ["TestSupport", "EaselCards", "EaselTesting"]),
    .testTarget(
      name: "ChartsTests", dependencies: ["TestSupport", "Charts", "EaselExport", "EaselTesting"]),
    .testTarget(
      name: "WidgetKitTests", dependencies: ["TestSupport", "WidgetKit", "EaselTesting"]),
    .testTarget(
      name: "SwiftDataTests", dependencies: ["TestSupport", "SwiftData", "EaselTesting"]),
    .testTarget(
      name: "EaselCombineTests", dependencies: ["EaselCombine", "EaselFoundation", "OSLog"]),
    .testTarget(name: "EaselRowsTests", dependencies: ["TestSupport", "EaselRows"]),
    .testTarget(name: "EaselProjectTests", dependencies: ["EaselProject"]),
    .testTarget(name: "EaselPreviewsTests", dependencies: ["TestSupport", "EaselPreviews"]),
    .executableTarget(
      name: "EaselShake",
      dependencies: [
        "EaselCards", "EaselExport", "EaselProject", "EaselRows", "EaselShapes", "EaselPathData",
      ]
        + engineModules, path: "Tests/Shake", exclude: ["Seeds"]),
    .testTarget(name: "EaselCLITests", dependencies: ["TestSupport", "EaselCodecs"]),
  ]
  if isToolOnly {
    package.targets.removeAll { $0.name == "Charts" }
    // At two points the build uses one core: while EaselViews compiles, and while EaselCards does. These
    // targets are made to wait for the module before each, so that they fill the other core.
    @MainActor func delay(_ names: [String], until module: String) {
      for target in package.targets where names.contains(target.name) {
        target.dependencies.append(.target(name: module))
      }
    }
    delay(["EaselRows", "EaselProject"], until: "EaselViewGraph")
    delay(
      [
        "WidgetKit", "SwiftData", "EaselTesting", "EaselQRCode", "EaselPlaceholders",
        "EaselFoundationOverrides",
      ], until: "EaselShapes")
  } else {
    package.targets += developmentTargets
  }
#endif
