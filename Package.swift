// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "Easel",
  targets: [
    .target(name: "EaselGeometry", swiftSettings: [.unsafeFlags(["-O"])])
  ]
)
