import FoundationEssentials
import Glibc

/// The compiler plugin that expands Easel's macros.
///
/// It speaks the compiler's protocol itself, so the package needs no swift-syntax: each message is
/// JSON after its length as eight little-endian bytes, on standard input and output. An empty message is the last.
@main
enum Plugin {
  private struct Request: Decodable {
    struct Empty: Decodable {}

    let getCapability: Empty?
    let expandFreestandingMacro: PreviewMacro?
    let expandAttachedMacro: AttachedMacro?
  }

  private struct Reply: Encodable {
    struct Expansion: Encodable {
      let expandedSource: String?
      let diagnostics: [String] = []
    }

    var getCapabilityResult: [String: [String: Int]]?
    var expandMacroResult: Expansion?
  }

  static func main() throws {
    while let header = read(count: 8),
      let message = read(count: header.reversed().reduce(0) { $0 << 8 | Int($1) }), !message.isEmpty
    {
      let request = try JSONDecoder().decode(Request.self, from: Data(message))
      let reply =
        request.getCapability != nil
        ? Reply(getCapabilityResult: ["capability": ["protocolVersion": 7]])
        : Reply(
          expandMacroResult: Reply.Expansion(
            expandedSource: request.expandFreestandingMacro?.expansion
              ?? request.expandAttachedMacro?.expansion))
      let body = try JSONEncoder().encode(reply)
      write(withUnsafeBytes(of: UInt64(body.count).littleEndian, Array.init) + body)
    }
  }

  private static func read(count: Int) -> [UInt8]? {
    var bytes: [UInt8] = Array(repeating: 0, count: count)
    var filled = 0
    while filled < count {
      let got = bytes[filled...].withUnsafeMutableBytes {
        Glibc.read(STDIN_FILENO, $0.baseAddress, $0.count)
      }
      guard got > 0 else { return nil }
      filled += got
    }
    return bytes
  }

  private static func write(_ bytes: [UInt8]) {
    var rest = bytes[...]
    while !rest.isEmpty {
      let sent = rest.withUnsafeBytes { Glibc.write(STDOUT_FILENO, $0.baseAddress, $0.count) }
      guard sent > 0 else { return }
      rest = rest.dropFirst(sent)
    }
  }
}
