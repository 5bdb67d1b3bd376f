import Foundation

func milliseconds(_ work: () throws -> Void) rethrows -> Double {
  try ContinuousClock().measure(work) / .milliseconds(1)
}

/// The memory that the process holds, once the allocator has given back what is free.
var residentMegabytes: Double {
  _ = unsafeBitCast(dlsym(nil, "malloc_trim"), to: (@convention(c) (Int) -> Int32)?.self)?(0)
  let fields: [Substring] =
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
