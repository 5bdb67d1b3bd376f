import EaselReplacements
import Foundation

/// The program that makes a project's sources fit to compile here.
///
/// It reads a `RewriteRequest` from the file that its argument names, and prints the rewritten files.
/// It is apart from `easel` because SwiftSyntax ties a program to one toolchain.
@main
enum Rewriter {
  static func main() throws {
    guard let path = CommandLine.arguments.dropFirst().first else { exit(2) }
    let request = try JSONDecoder().decode(
      RewriteRequest.self, from: Data(contentsOf: URL(filePath: path)))
    try FileHandle.standardOutput.write(contentsOf: JSONEncoder().encode(answer(request)))
  }

  static func answer(_ request: RewriteRequest) -> [RewrittenFile] {
    var files = request.files.map { FileRewriter($0, conditions: request.conditions) }
    var proposals = zip(files, request.files).map {
      $0.proposals(for: $1.errors, names: request.names)
    }
    // Which code compiles is known only once the declarations that it uses are settled.
    if proposals.joined().contains(where: \.removesDeclarationForMissingName) {
      proposals = proposals.map { $0.filter(\.removesDeclarationForMissingName) }
    }
    for index in files.indices { files[index].apply(proposals[index]) }
    return files.map(\.result)
  }
}
