/// Where the lines of a text start. Lines count from 1.
struct LineIndex {
  private let starts: [Int]

  init(_ bytes: [UInt8]) {
    starts = [0] + bytes.indices.filter { bytes[$0] == UInt8(ascii: "\n") }.map { $0 + 1 }
  }

  func start(ofLine line: Int) -> Int { starts[min(max(line, 1), starts.count) - 1] }

  func line(at offset: Int) -> Int { starts.firstIndex { $0 > offset } ?? starts.count }
}

extension UInt8 {
  var isLineBreak: Bool { self == UInt8(ascii: "\n") || self == UInt8(ascii: "\r") }
}
