import CEaselDigest

/// A hash of some inputs, which is the same in every process: 128 bits of SHA-256.
package struct Digest: CustomStringConvertible {
  package private(set) var value: UInt128 = 0

  package init(_ parts: [String] = []) {
    for part in parts { add(part.utf8) }
  }

  package var description: String { String(value, radix: 16) }

  /// Each input is hashed with the value so far, so bytes cannot move between inputs unseen.
  package mutating func add(_ bytes: some Collection<UInt8>) {
    let input = withUnsafeBytes(of: value.littleEndian) { Array($0) } + bytes
    var output = [UInt8](repeating: 0, count: 32)
    easelSHA256(input, input.count, &output)
    value = UInt128(littleEndian: output.withUnsafeBytes { $0.loadUnaligned(as: UInt128.self) })
  }
}
