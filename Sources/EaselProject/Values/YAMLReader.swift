import CEaselYAML
import Foundation

/// Builds a value from libyaml's events, with aliases and merge keys resolved.
struct YAMLReader {
  private static let depthLimit: Int = 64
  /// Aliases of aliases can make a short file stand for an enormous value.
  private static let nodeLimit: Int = 1_000_000

  private let parser: OpaquePointer
  private let path: String
  private var anchors: [String: (value: Value, nodeCount: Int)] = [:]
  private var nodeCount: Int = 0

  /// The first document of `data`, which came from the file at `path`.
  static func value(of data: Data, path: String) throws -> Value {
    try [UInt8](data).withUnsafeBufferPointer { bytes in
      guard let start = bytes.baseAddress else { return .null }
      guard let parser = easelYAMLOpen(start, bytes.count) else {
        throw DamagedFile(path: path, reason: "there is not enough memory")
      }
      defer { easelYAMLClose(parser) }
      var reader = YAMLReader(parser: parser, path: path)
      let document = try reader.next(depth: 0)
      // A mistake after the last node shows only in the next event.
      _ = try reader.next(depth: 0)
      return document ?? .null
    }
  }

  /// The next node, or nil at the end of a collection or of the document.
  private mutating func next(depth: Int) throws -> Value? {
    let event = easelYAMLNext(parser)
    let text = event.text.map { String(cString: $0) } ?? ""
    let anchor = event.anchor.map { String(cString: $0) }
    guard depth <= Self.depthLimit, nodeCount <= Self.nodeLimit else {
      throw damage("it nests over 64 deep or holds over 1,000,000 values", at: event)
    }
    let countBefore = nodeCount
    nodeCount += 1
    let value: Value
    switch event.kind {
    case .collectionEnd, .documentEnd:
      return nil
    case .failure:
      throw damage(text, at: event)
    case .alias:
      guard let anchor, let known = anchors[anchor] else {
        throw damage("no anchor is named '\(anchor ?? "")'", at: event)
      }
      nodeCount += known.nodeCount
      return known.value
    case .scalar:
      value = event.isPlain && ["", "~", "null"].contains(text) ? .null : .string(text)
    case .sequenceStart:
      var elements: [Value] = []
      while let element = try next(depth: depth + 1) { elements.append(element) }
      value = .array(elements)
    case .mappingStart:
      value = try mapping(depth: depth + 1)
    }
    if let anchor { anchors[anchor] = (value, nodeCount - countBefore) }
    return value
  }

  private mutating func mapping(depth: Int) throws -> Value {
    var entries: [String: Value] = [:]
    while let key = try next(depth: depth), let value = try next(depth: depth) {
      if key.string == "<<" {
        for other in value.list { entries.merge(other.dictionary) { own, _ in own } }
      } else if let name = key.string {
        entries[name] = value
      }
    }
    return .dictionary(entries)
  }

  private func damage(_ reason: String, at event: EaselYAMLEvent) -> DamagedFile {
    DamagedFile(path: path, reason: "line \(event.line): \(reason)")
  }
}
