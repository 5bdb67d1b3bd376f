import Foundation

/// Reads an xcconfig file and those that it includes.
struct ConfigFileReader {
  private static let includeLimit: Int = 200

  private let disk: Disk
  private var openFiles: [String] = []
  private var fileCount: Int = 0
  private(set) var assignments: [Assignment] = []
  private(set) var warnings: [String] = []

  init(reading path: String, disk: Disk) throws {
    self.disk = disk
    try include(path, isOptional: false)
  }

  private mutating func include(_ path: String, isOptional: Bool) throws {
    guard let file = disk.find(path)?.path else {
      // CocoaPods writes its own on installing, and they hold nothing that a preview needs.
      if !isOptional, !path.pathParts.contains("Pods") {
        warnings.append("\(path) is missing, so its build settings are not used")
      }
      return
    }
    fileCount += 1
    guard !openFiles.contains(file), fileCount <= Self.includeLimit else {
      warnings.append("\(file) is skipped: it includes itself, or follows 200 other includes")
      return
    }
    openFiles.append(file)
    defer { openFiles.removeLast() }
    do {
      try readLines(of: file)
    } catch let damage as DamagedFile {
      warnings.append("\(damage). Its build settings are not used")
    }
  }

  private mutating func readLines(of file: String) throws {
    let text = try disk.readText(file)
    let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    var statement = ""
    var firstUnreadLine: Int?
    for (index, line) in (lines + [""]).enumerated() {
      let code = line.firstRange(of: "//").map { line[..<$0.lowerBound] } ?? line
      statement += code.trimmingCharacters(in: .whitespaces)
      if statement.hasSuffix("\\") {
        statement.removeLast()
        statement += " "
        continue
      }
      if try !run(statement, in: file) { firstUnreadLine = firstUnreadLine ?? index + 1 }
      statement = ""
    }
    if let line = firstUnreadLine {
      warnings.append("\(file):\(line): skipped; expected NAME = value or #include, in UTF-8")
    }
  }

  /// Gives whether the statement was understood.
  private mutating func run(_ statement: String, in file: String) throws -> Bool {
    if statement.isEmpty { return true }
    if statement.hasPrefix("#include") {
      let parts = statement.split(separator: "\"", omittingEmptySubsequences: false)
      guard parts.count >= 3 else { return false }
      if parts[1].hasPrefix("<DEVELOPER_DIR>") { return true }
      try include(file.parentFolder.resolving(String(parts[1])), isOptional: parts[0].contains("?"))
      return true
    }
    var isInCondition = false
    let sign = statement.firstIndex {
      if $0 == "[" || $0 == "]" { isInCondition = $0 == "[" }
      return $0 == "=" && !isInCondition
    }
    guard let sign else { return false }
    let value = statement[sign...].dropFirst().dropLast(statement.hasSuffix(";") ? 1 : 0)
    let assignment = Assignment(
      key: String(statement[..<sign]), value: value.trimmingCharacters(in: .whitespaces))
    guard assignment.name == assignment.name.asIdentifier else { return false }
    assignments.append(assignment)
    return true
  }
}
