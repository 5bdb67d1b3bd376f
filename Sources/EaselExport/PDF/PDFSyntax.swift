import EaselUI

/// Numbers, matrices and strings as PDF spells them.
enum PDFSyntax {
  /// PDF has no exponents.
  static func number(_ value: Double, decimals: Int = 3) -> String {
    var bytes: [UInt8] = []
    append(value, decimals: decimals, to: &bytes)
    return String(decoding: bytes, as: UTF8.self)
  }

  static func append(_ value: Double, decimals: Int, to bytes: inout [UInt8]) {
    let unit = (0..<decimals).reduce(1) { unit, _ in 10 * unit }
    let scaled = Int((value.clamped(to: -2e9...2e9) * Double(unit)).rounded())
    if scaled < 0 { bytes.append(UInt8(ascii: "-")) }
    append(whole: abs(scaled) / unit, to: &bytes)
    var fraction = abs(scaled) % unit
    if fraction > 0 { bytes.append(UInt8(ascii: ".")) }
    while fraction > 0 {
      fraction *= 10
      bytes.append(UInt8(ascii: "0") + UInt8(fraction / unit))
      fraction %= unit
    }
  }

  private static func append(whole: Int, to bytes: inout [UInt8]) {
    if whole >= 10 { append(whole: whole / 10, to: &bytes) }
    bytes.append(UInt8(ascii: "0") + UInt8(whole % 10))
  }

  static func list(_ values: [Double], decimals: Int = 3) -> String {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(12 * values.count)
    for value in values {
      if !bytes.isEmpty { bytes.append(UInt8(ascii: " ")) }
      append(value, decimals: decimals, to: &bytes)
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  static func matrix(_ map: CGAffineTransform) -> String {
    list([map.a, map.b, map.c, map.d, map.tx, map.ty].map(\.native), decimals: 6)
  }

  static func rectangle(_ box: Box) -> String {
    box.isEmpty ? "[0 0 0 0]" : "[\(list([box.low.x, box.low.y, box.high.x, box.high.y]))]"
  }

  /// Four hexadecimal digits.
  static func code(_ value: UInt16) -> String {
    var bytes: [UInt8] = []
    append(code: value, to: &bytes)
    return String(decoding: bytes, as: UTF8.self)
  }

  static func append(code: UInt16, to bytes: inout [UInt8]) {
    for shift in stride(from: 12, through: 0, by: -4) {
      let digit = UInt8(code >> shift & 15)
      bytes.append(digit < 10 ? UInt8(ascii: "0") + digit : UInt8(ascii: "a") + digit - 10)
    }
  }

  /// In UTF-16 and in hexadecimal, so that nothing in it needs escaping.
  static func codes(of text: String) -> String { text.utf16.map(code).joined() }

  /// From a drawing's coordinates to those of its page, where y is up.
  static func flip(height: CGFloat) -> CGAffineTransform {
    CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: height)
  }
}
