import Foundation

/// Numbers objects and writes them as they come. All that it keeps of each is its number and offset.
struct PDFFile {
  private let write: (Data) throws -> Void
  /// The comment of high bytes marks the file as binary.
  private var buffer: Data = Data("%PDF-1.5\n%".utf8) + [0xE2, 0xE3, 0xCF, 0xD3, 0x0A]
  private var writtenCount: Int = 0
  /// By the object's number less one. Nil until the object is written.
  private var offsets: [Int?] = []
  private var numbers: [PDFObject.ID: Int] = [:]

  init(write: @escaping (Data) throws -> Void) { self.write = write }

  /// The number of an object that is written later.
  mutating func reserveNumber() -> Int {
    offsets.append(nil)
    return offsets.count
  }

  /// Writes an object that nothing refers to by its ID, and gives the reference to it.
  mutating func append(_ object: PDFObject) throws -> String {
    let number = reserveNumber()
    try add(object, number: number)
    return "\(number) 0 R"
  }

  /// Writes an object, unless one with that ID is in the file.
  mutating func add(_ object: PDFObject, id: PDFObject.ID) throws {
    let number = number(of: id)
    if offsets[number - 1] == nil { try add(object, number: number) }
  }

  mutating func add(_ object: PDFObject, number: Int) throws {
    offsets[number - 1] = writtenCount + buffer.count
    let text = numberingReferences(in: object.text)
    if let stream = object.stream {
      buffer += Data("\(number) 0 obj\n<<\(text)/Length \(stream.count)>>\nstream\n".utf8)
      buffer += stream
      buffer += Data("\nendstream\nendobj\n".utf8)
    } else {
      buffer += Data("\(number) 0 obj\n\(text)\nendobj\n".utf8)
    }
    if buffer.count >= 1 << 16 { try flush() }
  }

  /// Writes the cross-reference table.
  mutating func finish(trailer entries: String) throws {
    let start = writtenCount + buffer.count
    var table = "xref\n0 \(offsets.count + 1)\n0000000000 65535 f \n"
    for offset in offsets {
      table += "\(String(10_000_000_000 + (offset ?? 0)).dropFirst()) 00000 n \n"
    }
    table += "trailer\n<</Size \(offsets.count + 1)\(entries)>>\nstartxref\n\(start)\n%%EOF\n"
    buffer += Data(table.utf8)
    try flush()
  }

  private mutating func flush() throws {
    try write(buffer)
    writtenCount += buffer.count
    buffer = Data()
  }

  private mutating func number(of id: PDFObject.ID) -> Int {
    let number = numbers[id] ?? reserveNumber()
    numbers[id] = number
    return number
  }

  private mutating func numberingReferences(in text: String) -> String {
    let parts = text.utf8.split(
      separator: UInt8(ascii: PDFObject.ID.delimiter), omittingEmptySubsequences: false
    ).map(Substring.init)
    var result = ""
    for (index, part) in parts.enumerated() {
      result +=
        index.isMultiple(of: 2) ? String(part) : "\(number(of: PDFObject.ID(digest: part))) 0 R"
    }
    return result
  }
}
