// swift-tools-version: 6.2
import CompilerPluginSupport
import PackageDescription

/// For the modules that touch every segment or pixel, which are fast even in a debug build.
let alwaysOptimized: [SwiftSetting] = [.unsafeFlags(["-O"], .when(configuration: .debug))]

let package: Package = Package(
  name: "Easel",
  products: [
    .executable(name: "easel", targets: ["EaselCLI"]),
    .library(name: "EaselUI", targets: ["EaselUI"]),
    // A product of its own: once built, it makes `canImport(SwiftUI)` true for the whole build.
    .library(name: "SwiftUI", targets: ["SwiftUI"]),
  ],
  targets: [
    .target(name: "EaselGeometry", swiftSettings: alwaysOptimized),
    .target(name: "EaselDrawing", dependencies: ["EaselGeometry"], swiftSettings: alwaysOptimized),
    .target(name: "CEaselKernels", cSettings: [.unsafeFlags(["-O2", "-fno-math-errno"])]),
    .target(
      name: "EaselRaster", dependencies: ["EaselDrawing", "CEaselKernels"],
      swiftSettings: alwaysOptimized),
    .target(
      name: "CEaselCodecs", linkerSettings: [.linkedLibrary("spng"), .linkedLibrary("deflate")]),
    .target(
      name: "EaselCodecs", dependencies: ["EaselDrawing", "CEaselCodecs"],
      swiftSettings: alwaysOptimized),
    .macro(name: "EaselMacros"),
    .target(name: "EaselUI", dependencies: ["EaselRaster", "EaselCodecs", "EaselMacros"]),
    .target(name: "SwiftUI", dependencies: ["EaselUI"]),
    .target(name: "EaselArguments"),
    .executableTarget(
      name: "EaselCLI", dependencies: ["EaselArguments", "SwiftUI"],
      // The libraries that `easel render` compiles find Easel's symbols in the tool itself.
      linkerSettings: [.unsafeFlags(["-Xlinker", "--export-dynamic"])]),

    .target(
      name: "TestSupport", dependencies: ["EaselDrawing"], path: "Tests/TestSupport",
      swiftSettings: alwaysOptimized),
    .testTarget(name: "EaselGeometryTests", dependencies: ["TestSupport"]),
    .testTarget(name: "EaselRasterTests", dependencies: ["TestSupport", "EaselRaster"]),
    .testTarget(name: "EaselCodecsTests", dependencies: ["TestSupport", "EaselCodecs"]),
    .testTarget(
      name: "EaselUITests", dependencies: ["TestSupport", "EaselUI"],
      exclude: ["recorded-paths.tsv"]),
    .testTarget(name: "EaselCLITests", dependencies: ["TestSupport", "EaselCodecs"]),
  ]
)
