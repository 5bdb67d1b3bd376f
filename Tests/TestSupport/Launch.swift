import Foundation

package struct Outcome {
  package var status: Int32
  package var data: Data
  package var errors: String

  package var text: String { String(decoding: data, as: UTF8.self) }
  package var lines: [String] { text.split(separator: "\n").map(String.init) }
}

/// Runs a program to its end.
package func launch(
  _ program: URL, _ arguments: [String], in folder: URL, environment: [String: String] = [:]
) -> Outcome {
  let process = Process()
  let output = Pipe()
  let errors = Pipe()
  process.executableURL = program
  process.arguments = arguments
  process.currentDirectoryURL = folder
  process.environment = ProcessInfo.processInfo.environment.merging(environment) { $1 }
  process.standardOutput = output
  process.standardError = errors
  try! process.run()
  let data = output.fileHandleForReading.readDataToEndOfFile()
  let text = String(decoding: errors.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
  process.waitUntilExit()
  return Outcome(status: process.terminationStatus, data: data, errors: text)
}

/// Runs a program from the PATH on a file that holds `contents`. `{}` in an argument stands for the file.
package func judge(_ contents: Data, _ words: String...) -> Outcome {
  let folder = FileManager.default.temporaryDirectory
  let file = folder.appending(path: "easel-test-\(UUID())")
  try! contents.write(to: file)
  defer { try? FileManager.default.removeItem(at: file) }
  return launch(
    URL(filePath: "/usr/bin/env"), words.map { $0 == "{}" ? file.path : $0 }, in: folder)
}
