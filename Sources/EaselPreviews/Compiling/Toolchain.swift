import EaselReplacements
import Foundation
import Synchronization

/// The compiler, SwiftPM and the rewriter, for one build.
package struct Toolchain {
  package let installation: Installation
  let cache: BuildCache
  let runner: ToolRunner

  /// - Parameter timeout: The seconds from now within which all compiling must end.
  package init(installation: Installation, cache: BuildCache, timeout: Double) {
    self.installation = installation
    self.cache = cache
    runner = ToolRunner(supervisor: installation.supervisor, timeout: timeout)
  }

  /// Foundation's functions that read the clock without calling `Date()`. `EaselFoundationOverrides`
  /// has versions of them that obey a fixed date.
  private static let wrappedSymbols: [String] = [
    "4DateV20timeIntervalSinceNowACSd_tcfC", "4DateV20timeIntervalSinceNowSdvg",
    "4DateV026timeIntervalSinceReferenceC0SdvgZ", "8CalendarV13isDateInTodayySbAA0E0VF",
    "8CalendarV16isDateInTomorrowySbAA0E0VF", "8CalendarV17isDateInYesterdayySbAA0E0VF",
  ].map { "$s20FoundationEssentials" + $0 }

  private static let knownResourceFolder: Mutex<String?> = Mutex(nil)

  /// What the driver takes to link the user's code.
  var linkArguments: [String] {
    let frameworks = installation.separateFrameworks.compactMap(installation.library(ofFramework:))
    let words =
      Self.wrappedSymbols.map { "--wrap=\($0)" } + ["--push-state", "--as-needed"] + frameworks
      + ["--pop-state"]
    return ["-use-ld=lld"] + words.flatMap { ["-Xlinker", $0] }
  }

  /// What the driver and the frontend both take. Optimising would remove the previews, since nothing
  /// refers to them.
  var commonArguments: [String] {
    [
      "-parse-as-library", "-Onone", "-swift-version", "5", "-enable-bare-slash-regex",
      "-suppress-warnings", "-module-cache-path", cache.moduleFolder,
    ] + installation.compilerArguments
  }

  /// Runs the compiler once for each list of arguments, all at the same time.
  ///
  /// - Parameter folder: For its temporary files. It never removes those that hold expanded macros.
  func swiftc(_ lists: [[String]], in folder: String) throws(Failure) -> [ToolRunner.Result] {
    var results = try runner.run("swiftc", sideBySide: lists, environment: ["TMPDIR": folder])
    let suspectCount = results.count(where: mayHaveMetDamagedModules)
    if suspectCount > 0 {
      let scratch = try cache.scratchFolder()
      defer { withExtendedLifetime(scratch) {} }
      let changed = lists.map { list in list.map { $0 == cache.moduleFolder ? scratch.path : $0 } }
      results = try runner.run("swiftc", sideBySide: changed, environment: ["TMPDIR": folder])
      // If a new cache has helped, the shared one is at fault.
      if results.count(where: mayHaveMetDamagedModules) < suspectCount {
        try? FileManager.default.removeItem(atPath: cache.moduleFolder)
      }
    }
    let mismatches = ["module compiled with Swift", "compiled module was created by"]
    if results.contains(where: { result in mismatches.contains { result.errors.contains($0) } }) {
      throw Failure(
        "the swiftc on the PATH is not the compiler that built Easel; put that one first on the PATH, or build Easel again"
      )
    }
    return results
  }

  /// The compiler trusts its own cache of system modules. If one is damaged, it names the file or crashes.
  private func mayHaveMetDamagedModules(_ result: ToolRunner.Result) -> Bool {
    let signs: [String] = [cache.moduleFolder, "missing required module", "Stack dump:"]
    return !result.succeeded && signs.contains(where: { strstr(result.errors, $0) != nil })
  }

  /// Where the frontend finds the toolchain's macros. The driver adds these itself.
  func macroArguments() throws -> [String] {
    let host = try resourceFolder() + "/host"
    return [
      "-plugin-path", "\(host)/plugins", "-in-process-plugin-server-path",
      "\(host)/libSwiftInProcPluginServer.so",
    ]
  }

  /// The compiler proper. Going through `swiftc` takes as long again as compiling a small file.
  func frontend() throws -> String { try resourceFolder() + "/../../bin/swift-frontend" }

  /// The toolchain's `lib/swift`. The PATH may hold only a proxy for the compiler, so that is asked, once.
  private func resourceFolder() throws -> String {
    struct TargetInfo: Decodable {
      struct Paths: Decodable {
        let runtimeResourcePath: String
      }

      let paths: Paths
    }
    if let known = Self.knownResourceFolder.withLock({ $0 }) { return known }
    let output = try runner.run("swiftc", ["-frontend", "-print-target-info"]).output
    let folder = try JSONDecoder().decode(TargetInfo.self, from: output).paths.runtimeResourcePath
    Self.knownResourceFolder.withLock { $0 = folder }
    return folder
  }

  /// The JSON of `swift package dump-package`. It writes nothing into the package.
  func dumpPackage(at folder: String) throws -> Data {
    // A package may have a manifest for each version of Swift.
    let names = try FileManager.default.contentsOfDirectory(atPath: folder).filter {
      $0.hasPrefix("Package") && $0.hasSuffix(".swift")
    }
    let manifests = try names.sorted().map {
      String(decoding: try Data(contentsOf: URL(filePath: "\(folder)/\($0)")), as: UTF8.self)
    }
    return try cache.manifest(for: [installation.compiler, folder] + manifests) { scratch in
      let result = try runner.run(
        "swift", ["package", "--package-path", folder, "--scratch-path", scratch, "dump-package"])
      guard result.succeeded else {
        let errors = result.errors.split(separator: "\n").filter { $0.contains("error: ") }
        let inManifest = errors.first { $0.hasPrefix(folder) }
        throw Failure(String(inManifest ?? errors.first ?? "SwiftPM cannot read it"))
      }
      return result.output
    }
  }

  /// - Parameter folder: Where the request can be written.
  func rewrite(_ request: RewriteRequest, in folder: String) throws -> [RewrittenFile] {
    let file = URL(filePath: "\(folder)/request.json")
    try JSONEncoder().encode(request).write(to: file)
    defer { unlink(file.path) }
    let result = try runner.run(installation.rewriter, [file.path])
    guard result.succeeded else {
      throw ModuleFailure(message: "its sources cannot be parsed: \(result.errors.prefix(300))")
    }
    return try JSONDecoder().decode([RewrittenFile].self, from: result.output)
  }
}
