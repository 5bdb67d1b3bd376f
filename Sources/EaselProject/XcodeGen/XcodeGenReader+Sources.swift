import Foundation

extension XcodeGenReader {
  /// Adds one entry of a target's `sources`.
  func addFiles(of source: Value, to target: inout XcodeTarget) {
    guard let listed = source["path"].or(source).string else { return }
    guard let root = disk.find(folder.resolving(listed)) else {
      if source["optional"].bool != true {
        target.warnings.append("\(spec.path) lists sources that are not on the disk: \(listed)")
      }
      return
    }
    let isWhole = source["type"].string == "folder" || source["type"].string == "file"
    let excludes = source["excludes"].strings.flatMap(Glob.alternatives)
    let includes = source["includes"].strings.flatMap(Glob.alternatives)
    let phase = source["buildPhase"]
    for file in isWhole ? [root] : disk.files(at: root) {
      let parts = file.path.relative(to: root.isFolder ? root.path : root.path.parentFolder)
        .pathParts
      if excludes.contains(where: { $0.covers(parts) }) { continue }
      guard includes.isEmpty || includes.contains(where: { $0.covers(parts) }) else { continue }
      switch phase.string {
      case "sources":
        target.sources.append(file.path)
      case "resources":
        target.resources.append(Resource(flattening: file.path))
      case nil where phase.isNull:
        if file.name != "Info.plist" { target.add(file) }
      default:
        let copy = phase["copyFiles"]
        if ["resources", "wrapper", "executables"].contains(copy["destination"].string) {
          let place = (copy["subpath"].string ?? "").asBundleFolder
          target.resources.append(Resource(flattening: file.path, into: place))
        }
      }
    }
  }
}

/// A pattern of Bash 4, where `**` spans folders.
private struct Glob {
  private static let alternativeLimit: Int = 1000

  var parts: [String]

  /// One pattern for each choice among braces, as in `*.{md,txt}`.
  static func alternatives(in pattern: String) -> [Glob] {
    var pending = [pattern]
    var globs: [Glob] = []
    while globs.count < alternativeLimit, let next = pending.popLast() {
      guard let close = next.firstIndex(of: "}"), let open = next[..<close].lastIndex(of: "{")
      else {
        globs.append(Glob(parts: next.pathParts.filter { $0 != "." }))
        continue
      }
      let choices = next[open..<close].dropFirst()
        .split(separator: ",", omittingEmptySubsequences: false)
      pending += choices.map { "\(next[..<open])\($0)\(next[close...].dropFirst())" }
    }
    return globs
  }

  /// Whether it matches a path, or one of the folders on that path.
  func covers(_ path: [String]) -> Bool {
    // The numbers of the path's parts that the pattern so far can have matched.
    var counts = [0]
    for part in parts {
      guard let least = counts.first else { return false }
      counts =
        part == "**"
        ? Array(least...path.count)
        : counts.filter { $0 < path.count && path[$0].matches(pattern: part) }.map { $0 + 1 }
    }
    return !counts.isEmpty
  }
}
