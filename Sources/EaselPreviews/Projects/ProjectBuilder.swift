import EaselProject
import Foundation

/// Builds the targets of a selection as they are asked for, each once.
final class ProjectBuilder {
  private let targets: [Target]
  private let toolchain: Toolchain
  private let messenger: any Messenger
  private var built: [String: BuiltModule] = [:]

  /// - Parameter targets: Each after its dependencies.
  init(targets: [Target], toolchain: Toolchain, messenger: any Messenger) {
    self.targets = targets
    self.toolchain = toolchain
    self.messenger = messenger
  }

  func module(for target: Target) throws -> BuiltModule {
    let module = try built[target.id] ?? build(target, on: dependencies(of: target))
    built[target.id] = module
    return module
  }

  /// The modules that `target` depends on, directly or not, each after its own dependencies.
  func dependencies(of target: Target) throws -> [BuiltModule] {
    var needed = Set(target.dependencies)
    for other in targets.reversed() where needed.contains(other.id) {
      needed.formUnion(other.dependencies)
    }
    return try targets.filter { needed.contains($0.id) }.map(module)
  }

  private func build(_ target: Target, on dependencies: [BuiltModule]) throws -> BuiltModule {
    let isImported = targets.contains { $0.dependencies.contains(target.id) }
    let module = try ModuleBuilder(
      target: target, dependencies: dependencies, toolchain: toolchain, messenger: messenger
    ).build(isImported: isImported)
    if !target.missingProducts.isEmpty {
      let products = target.missingProducts.joined(separator: ", ")
      messenger.warning(
        "\(target.name) uses packages that are not on the disk: \(products); name a folder of checkouts with --packages",
        about: nil)
    }
    if let failure = module.failure { messenger.warning(failure, about: nil) }
    return module
  }
}
