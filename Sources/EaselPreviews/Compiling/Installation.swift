import Foundation

/// The files that the compiler needs in order to build against Easel.
///
/// They are in `lib/easel`, beside the `bin` that holds the tool, so the two can be moved anywhere
/// together. `scripts/stage` lays them out.
package struct Installation {
  package let tool: String
  private let support: String

  /// That of the running tool.
  package init() throws(Failure) {
    guard let tool = try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/exe")
    else {
      throw Failure("cannot find where easel is installed; is /proc mounted?")
    }
    try self.init(tool: tool)
  }

  package init(tool: String) throws(Failure) {
    self.tool = tool
    support =
      URL(filePath: tool).deletingLastPathComponent().deletingLastPathComponent().appending(
        path: "lib/easel"
      ).path
    guard FileIdentity("\(support)/modules/SwiftUI.swiftmodule") != nil else {
      throw Failure(
        "Easel's modules are not in \(support); run ./easel in a checkout, or install it with `make install`"
      )
    }
  }

  var rewriter: String { "\(support)/EaselRewriter" }
  var supervisor: String { "\(support)/EaselSupervisor" }

  /// The names of Easel's own modules.
  var modules: Set<String> {
    let files = (try? FileManager.default.contentsOfDirectory(atPath: "\(support)/modules")) ?? []
    return Set(files.map { String($0.prefix { $0 != "." }) } + separateFrameworks)
  }

  /// The frameworks that are not in the tool. Each is compiled when a file first imports it.
  var separateFrameworks: [String] {
    let names =
      (try? FileManager.default.contentsOfDirectory(atPath: "\(support)/frameworks/sources")) ?? []
    return names.sorted()
  }

  var frameworkBuilder: String { "\(support)/frameworks/build-framework" }

  /// Nil until it has been compiled.
  func library(ofFramework name: String) -> String? {
    let path = "\(support)/frameworks/lib\(name).so"
    return FileIdentity(path) == nil ? nil : path
  }

  var compilerArguments: [String] {
    let headers =
      (try? FileManager.default.contentsOfDirectory(atPath: "\(support)/include")) ?? []
    return [
      "-I", "\(support)/modules", "-load-plugin-executable", "\(support)/EaselMacros#EaselMacros",
    ]
      + headers.sorted().flatMap {
        ["-Xcc", "-fmodule-map-file=\(support)/include/\($0)/module.modulemap"]
      }
  }

  /// The version of Swift that built the modules. No other can read them.
  package var compiler: String {
    (try? String(contentsOfFile: "\(support)/compiler", encoding: .utf8)).flatMap(Self.version)
      ?? "Swift"
  }

  /// The version of the `swiftc` on the PATH; nil if there is none that runs.
  package var compilerOnPath: String? {
    let runner = ToolRunner(supervisor: supervisor, timeout: 60)
    return (try? runner.run("swiftc", ["--version"])).flatMap {
      Self.version(in: $0.text + $0.errors)
    }
  }

  private static func version(in text: String) -> String? {
    text.split(separator: "\n").first { $0.contains("Swift version") }.map(String.init)
  }

  /// Changes whenever the tool is rebuilt.
  var version: String {
    var status = stat()
    stat(tool, &status)
    return "\(tool) \(status.st_size) \(status.st_mtim.tv_sec).\(status.st_mtim.tv_nsec)"
  }
}
