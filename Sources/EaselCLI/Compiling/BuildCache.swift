import Foundation

/// Libraries compiled earlier, named by a digest of all that went into them.
///
/// It lives in `$XDG_CACHE_HOME/easel`, and may be deleted at any time.
final class BuildCache {
  private static let mostLibraries: Int = 200

  private let folder: String
  private let isTemporary: Bool

  /// Where the usual folder cannot be written, the cache lasts for this run alone.
  init(environment: [String: String] = ProcessInfo.processInfo.environment) throws(Failure) {
    let base: String =
      environment["XDG_CACHE_HOME"].flatMap { $0.hasPrefix("/") ? $0 : nil }
      ?? "\(environment["HOME"] ?? NSHomeDirectory())/.cache"
    isTemporary = !Self.prepare("\(base)/easel")
    folder =
      isTemporary
      ? FileManager.default.temporaryDirectory.appending(path: "easel-\(UUID())").path
      : "\(base)/easel"
    guard Self.prepare(folder) else {
      throw Failure(
        "cannot write to \(base) or to \(folder); set XDG_CACHE_HOME to a writable folder")
    }
  }

  deinit { if isTemporary { try? FileManager.default.removeItem(atPath: folder) } }

  /// For the compiler's own cache of system modules.
  var moduleFolder: String { "\(folder)/modules" }

  /// The path of the library made from `inputs`.
  ///
  /// - Parameter build: Called if there is none yet, with an empty folder. It gives the path of the
  ///   library that it made there.
  func library(for inputs: [Data], build: (String) throws -> String) throws -> String {
    let path: String = "\(folder)/libraries/\(String(Self.digest(of: inputs), radix: 16)).so"
    // Touching it marks it as recently used.
    if utimes(path, nil) == 0 { return path }
    let workshop: String = "\(folder)/libraries/\(UUID())"
    try FileManager.default.createDirectory(atPath: workshop, withIntermediateDirectories: false)
    defer { try? FileManager.default.removeItem(atPath: workshop) }
    guard rename(try build(workshop), path) == 0 else {
      throw Failure("cannot write \(path): \(String(cString: strerror(errno)))")
    }
    removeOldest()
    return path
  }

  private func removeOldest() {
    let libraries: String = "\(folder)/libraries"
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: libraries),
      names.count > Self.mostLibraries
    else { return }
    let dated: [(time: Int, path: String)] = names.map { name in
      var status: stat = stat()
      stat("\(libraries)/\(name)", &status)
      return (status.st_mtim.tv_sec, "\(libraries)/\(name)")
    }
    for old in dated.sorted(by: >).dropFirst(Self.mostLibraries) {
      try? FileManager.default.removeItem(atPath: old.path)
    }
  }

  private static func prepare(_ folder: String) -> Bool {
    try? FileManager.default.createDirectory(
      atPath: "\(folder)/libraries", withIntermediateDirectories: true,
      attributes: [.posixPermissions: 0o700])
    return access("\(folder)/libraries", W_OK) == 0
  }

  /// 128-bit FNV-1a. Each input's length goes in too, so that bytes cannot move between inputs unseen.
  static func digest(of inputs: [Data]) -> UInt128 {
    var hash: UInt128 = 0x6C62_272E_07BB_0142_62B8_2175_6295_C58D
    let prime: UInt128 = 1 << 88 + 0x13B
    for input in inputs {
      for byte in Array("\(input.count):".utf8) + input { hash = (hash ^ UInt128(byte)) &* prime }
    }
    return hash
  }
}
