import Foundation

extension Toolchain {
  /// Compiles the frameworks that these sources may import, unless that has been done.
  func buildFrameworks(for sources: some Collection<String>, messenger: any Messenger)
    throws(Failure)
  {
    for name in installation.separateFrameworks where installation.library(ofFramework: name) == nil
    {
      guard sources.contains(where: { strstr($0, name) != nil }) else { continue }
      messenger.progress("compiling \(name), which is done only once…")
      defer { messenger.progress("") }
      let result = try runner.run(installation.frameworkBuilder, [name])
      guard result.succeeded else {
        throw Failure("cannot compile Easel's \(name): \(result.errors.prefix(1000))")
      }
    }
  }
}
