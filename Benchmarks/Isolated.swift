import Foundation

/// Work that is measured in a process of its own, so that its peak memory is its own.
@MainActor
struct Isolated {
  private static let flag: String = "--job"

  let name: String
  let work: @MainActor () throws -> Void

  /// The best of several runs, and how far the first run raised the process's peak memory.
  func measure() throws -> (milliseconds: Double, megabytes: Double) {
    let words = try output(of: [CommandLine.arguments[0], Self.flag, name]).split(
      separator: " "
    ).compactMap { Double($0) }
    guard words.count == 2 else { throw CocoaError(.executableLoad) }
    return (words[0], words[1])
  }

  /// Whether these arguments ask for a job, which has then been run.
  static func serve(_ arguments: [String], from jobs: [Isolated]) throws -> Bool {
    guard arguments.first == flag, let job = jobs.first(where: { $0.name == arguments.last }) else {
      return false
    }
    let before = peakMegabytes
    try job.work()
    let growth = peakMegabytes - before
    print(try best(of: 9, job.work), growth, terminator: "")
    return true
  }

  private static var peakMegabytes: Double {
    let status = (try? String(contentsOfFile: "/proc/self/status", encoding: .utf8)) ?? ""
    let line = status.split(separator: "\n").first { $0.hasPrefix("VmHWM:") } ?? ""
    return (Double(line.filter(\.isNumber)) ?? 0) * 1024 / 1e6
  }
}
