import EaselProject
import EaselReplacements
import Foundation

/// Where one target is built: the copies of its sources, its objects, and its bundle.
///
/// Only one process at a time has it.
final class BuildFolder {
  let path: String
  private let moduleName: String
  private let lock: Int32

  /// Waits for any other `easel` that is building the same target.
  init(for target: Target, cache: BuildCache) throws {
    path = try cache.folder(forTarget: target.id)
    moduleName = target.moduleName
    lock = open(path, O_RDONLY | O_CLOEXEC)
    flock(lock, LOCK_EX)
    try makeFolders()
  }

  deinit { close(lock) }

  var bundle: String { "\(path)/Bundle" }
  /// It is in the bundle, where `Bundle(for:)` looks for it.
  var library: String { "\(bundle)/\(moduleName).so" }
  var moduleFolder: String { "\(path)/Module" }
  var module: String { "\(moduleFolder)/\(moduleName).swiftmodule" }
  var objectFolder: String { "\(path)/Objects" }

  func copy(named name: String) -> String { "\(path)/Sources/\(name)" }

  /// What was remembered under `configuration`. If there is nothing, all earlier work is removed.
  func state(for configuration: String) throws -> ModuleState {
    let state = try? JSONDecoder().decode(ModuleState.self, from: Data(contentsOf: stateFile))
    if let state, state.configuration == configuration { return state }
    for name in ["Sources", "Objects", "Module"] {
      try FileManager.default.removeItem(atPath: "\(path)/\(name)")
    }
    try makeFolders()
    return ModuleState(configuration: configuration)
  }

  func save(_ state: ModuleState) throws {
    try JSONEncoder().encode(state).write(to: stateFile, options: .atomic)
  }

  /// Leaves a file that already has this text alone, since the compiler goes by dates.
  func write(_ text: String, to path: String) throws {
    let file = URL(filePath: path)
    let data = Data(text.utf8)
    if (try? Data(contentsOf: file)) != data { try data.write(to: file, options: .atomic) }
  }

  private var stateFile: URL { URL(filePath: "\(path)/state.json") }

  private func makeFolders() throws {
    for name in ["Sources", "Objects", "Module", "Bundle"] {
      try FileManager.default.createDirectory(
        atPath: "\(path)/\(name)", withIntermediateDirectories: true)
    }
  }
}
