import EaselArguments
import Foundation

/// Where `-o` sends pictures.
enum Destination: Equatable {
  case standardOutput
  case file(String)
  /// The path ends in a slash, or is empty for the current folder.
  case folder(String)

  static let option: Option = Option(
    "-o", "--output", value: "FILE|FOLDER/|-", help: "where to write (default: the current folder)")
  static let formatOption: Option = Option(
    "--format", value: "png", help: "the format for a folder or standard output")

  init(_ arguments: Arguments) throws(UsageError) {
    _ = try arguments.value(of: Self.formatOption, expected: "png") {
      $0.lowercased() == "png" ? $0 : nil
    }
    let path: String = arguments[Self.option] ?? ""
    if path == "-" {
      guard isatty(STDOUT_FILENO) == 0 else {
        throw UsageError("standard output is a terminal; redirect it, or name a file with -o")
      }
      self = .standardOutput
    } else if path.isEmpty || path.hasSuffix("/") {
      self = .folder(path)
    } else if FileIdentity(path)?.isFolder == true {
      self = .folder(path + "/")
    } else if path.lowercased().hasSuffix(".png") {
      self = .file(path)
    } else {
      throw UsageError(
        "cannot tell a format from '\(path)'; end a file's name in .png, or a folder's in /")
    }
  }

  var takesMany: Bool { if case .folder = self { true } else { false } }

  /// Writes one picture, whole or not at all, and prints its path.
  ///
  /// - Parameters:
  ///   - stem: The file's name in a folder, without its extension.
  ///   - inputs: Files that must not be replaced.
  @MainActor
  func write(_ picture: Data, stem: String, sparing inputs: [String], console: Console)
    throws(Failure)
  {
    let path: String
    switch self {
    case .standardOutput:
      do { return try FileHandle.standardOutput.write(contentsOf: picture) } catch {
        throw Failure("cannot write to standard output: \(reason(for: error))")
      }
    case .file(let file): path = file
    case .folder(let folder): path = "\(folder)\(stem).png"
    }
    if let existing = FileIdentity(path), inputs.contains(where: { FileIdentity($0) == existing }) {
      throw Failure("will not write over the input \(path)")
    }
    do {
      let url: URL = URL(filePath: path)
      try FileManager.default.createDirectory(
        at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
      try picture.write(to: url, options: .atomic)
    } catch {
      throw Failure("cannot write \(path): \(reason(for: error))")
    }
    console.output(path)
  }
}
