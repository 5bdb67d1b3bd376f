import Foundation

extension Toolchain {
  /// Compiles the frameworks that these sources import, unless that has been done.
  func buildFrameworks(for sources: some Collection<String>, messenger: any Messenger)
    throws(Failure)
  {
    for name in installation.separateFrameworks where installation.library(ofFramework: name) == nil
    {
      guard sources.contains(where: { Self.source($0, imports: name) }) else { continue }
      messenger.progress("compiling \(name) for its first use…")
      defer { messenger.progress("") }
      let result = try runner.run(installation.frameworkBuilder, [name])
      guard result.succeeded else {
        throw Failure("cannot compile Easel's \(name): \(result.errors.prefix(1000))")
      }
    }
  }

  private static func source(_ text: String, imports module: String) -> Bool {
    // Few sources have the word, and a regular expression is slow.
    strstr(text, module) != nil
      && text.matches(of: /[iI]mport[\s(]+(\w+)(?:[ \t]+(\w+))?/).contains {
        $0.1 == module || $0.2 == module[...]
      }
  }
}
