import Foundation

/// The files that the compiler needs in order to build against Easel.
///
/// They are in `lib/easel`, beside the `bin` that holds the tool, so the two can be moved anywhere
/// together. `scripts/stage` lays them out.
struct Installation {
  let tool: String
  private let support: String

  init() throws(Failure) {
    guard let tool = try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/exe")
    else {
      throw Failure("cannot find where easel is installed; is /proc mounted?")
    }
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

  var compilerArguments: [String] {
    let headers: [String] =
      (try? FileManager.default.contentsOfDirectory(atPath: "\(support)/include")) ?? []
    return [
      "-I", "\(support)/modules", "-load-plugin-executable", "\(support)/EaselMacros#EaselMacros",
    ]
      + headers.sorted().flatMap {
        ["-Xcc", "-fmodule-map-file=\(support)/include/\($0)/module.modulemap"]
      }
  }

  /// The version of Swift that built the modules. No other can read them.
  var compiler: String { Self.version(in: "\(support)/compiler") ?? "Swift" }

  /// The version of the `swiftc` on the PATH; nil if there is none that runs.
  static func compilerOnPath() -> String? {
    let log: String = FileManager.default.temporaryDirectory.appending(path: "easel-\(UUID())").path
    defer { unlink(log) }
    guard
      (try? ChildProcess("swiftc", arguments: ["--version"], streams: .logged(to: log)))?.wait()
        == .exited(0)
    else { return nil }
    return version(in: log)
  }

  private static func version(in file: String) -> String? {
    (try? String(contentsOfFile: file, encoding: .utf8))?.split(separator: "\n").first {
      $0.contains("Swift version")
    }.map(String.init)
  }

  /// Changes whenever the tool is rebuilt.
  var version: String {
    var status: stat = stat()
    stat(tool, &status)
    return "\(tool) \(status.st_size) \(status.st_mtim.tv_sec).\(status.st_mtim.tv_nsec)"
  }
}
