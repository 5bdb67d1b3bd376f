import Foundation

func milliseconds(_ work: () throws -> Void) rethrows -> Double {
  try ContinuousClock().measure(work) / .milliseconds(1)
}

/// The memory that the process holds, once the allocator has given back what is free.
var residentMegabytes: Double {
  _ = unsafeBitCast(dlsym(nil, "malloc_trim"), to: (@convention(c) (Int) -> Int32)?.self)?(0)
  let fields =
    (try? String(contentsOfFile: "/proc/self/statm", encoding: .utf8))?.split(separator: " ") ?? []
  return (fields.dropFirst().first.flatMap { Double($0) } ?? 0) * Double(getpagesize()) / 1e6
}

extension [Double] {
  /// The value that this share of the others lie below.
  func quantile(_ share: Double) -> Double {
    sorted()[Swift.min(count - 1, Int(share * Double(count)))]
  }
}

func report(_ format: String, _ values: any CVarArg...) {
  print(String(format: format, arguments: values))
}

func best(of count: Int, _ work: () throws -> Void) rethrows -> Double {
  try (0..<count).map { _ in try milliseconds(work) }.min() ?? 0
}

/// What a program prints.
func output(of words: [String]) throws -> String {
  let process = Process()
  let pipe = Pipe()
  process.executableURL = URL(filePath: "/usr/bin/env")
  process.arguments = words
  process.standardOutput = pipe
  try process.run()
  defer { process.waitUntilExit() }
  return String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
}

/// Holds the main thread, and the programs that it starts, to one core.
func onOneCore(_ work: () throws -> Void) throws {
  let allowed =
    try output(of: ["taskset", "-cp", "\(getpid())"]).split(whereSeparator: \.isWhitespace).last
    .map(String.init) ?? "0"
  _ = try output(of: ["taskset", "-cp", String(allowed.prefix(while: \.isNumber)), "\(getpid())"])
  defer { _ = try? output(of: ["taskset", "-cp", allowed, "\(getpid())"]) }
  try work()
}
