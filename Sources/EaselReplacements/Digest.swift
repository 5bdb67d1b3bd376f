/// A 128-bit FNV-1a hash, which is the same in every process.
package struct Digest: CustomStringConvertible {
  package private(set) var value: UInt128 = 0x6C62_272E_07BB_0142_62B8_2175_6295_C58D

  package init(_ parts: [String] = []) {
    for part in parts { add(part.utf8) }
  }

  package var description: String { String(value, radix: 16) }

  /// The length goes in too, so that bytes cannot move between inputs unseen.
  package mutating func add(_ bytes: some Collection<UInt8>) {
    for byte in "\(bytes.count):".utf8 { add(byte) }
    for byte in bytes { add(byte) }
  }

  private mutating func add(_ byte: UInt8) { value = (value ^ UInt128(byte)) &* (1 << 88 + 0x13B) }
}
