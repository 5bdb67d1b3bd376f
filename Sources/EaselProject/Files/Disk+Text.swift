import Foundation

extension Disk {
  /// Reads a project file. A merge conflict in it is damage, whether or not it would parse.
  func readMerged(_ path: String) throws -> Data {
    let data = try read(path)
    let marker = "\n<<<<<<< "
    if data.starts(with: marker.utf8.dropFirst()) || data.contains(text: marker) {
      let lines = data.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
      let line = lines.prefix { !$0.starts(with: marker.utf8.dropFirst()) }.count + 1
      throw DamagedFile(path: path, reason: "line \(line) starts a merge conflict; resolve it")
    }
    return data
  }

  func readText(_ path: String) throws -> String {
    let text = String(decoding: try readMerged(path), as: UTF8.self)
    return String(text.unicodeScalars.trimmingPrefix(["\u{FEFF}"]))
  }
}

extension Data {
  func contains(text: String) -> Bool {
    range(of: Data(text.utf8)) != nil
  }
}

extension String {
  /// For each match of a regular expression, its groups. One that took no part is empty.
  func captures(of pattern: String) -> [[String]] {
    let expression = try! NSRegularExpression(pattern: pattern)
    let text = NSString(string: self)
    return expression.matches(in: self, range: NSRange(location: 0, length: text.length)).map {
      match in
      (1..<match.numberOfRanges).map(match.range(at:)).map {
        $0.location == NSNotFound ? "" : text.substring(with: $0)
      }
    }
  }
}
