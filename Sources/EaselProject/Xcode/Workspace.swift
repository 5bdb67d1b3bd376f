/// The projects and packages that an .xcworkspace lists.
struct Workspace {
  /// Paths of .xcodeproj folders and of other files and folders, which may be packages.
  private(set) var members: [String] = []

  init(path: String, disk: Disk) throws {
    let file = path.appendingName("contents.xcworkspacedata")
    let text = try disk.readText(file)
    guard text.contains("</Workspace>") else {
      throw DamagedFile(path: file, reason: "it does not end with </Workspace>")
    }
    // Xcode writes two kinds of element, which is too little to load an XML library for.
    var groups = [path.parentFolder]
    for tag in text.captures(of: #"<(/?)(Group|FileRef)\b((?:[^<>"]|"[^"]*")*+)>"#) {
      let isGroup = tag[1] == "Group"
      guard tag[0].isEmpty else {
        if isGroup, groups.count > 1 { groups.removeLast() }
        continue
      }
      let location = tag[2].captures(of: #"location\s*=\s*"(\w+):([^"]*)""#).first ?? ["group", ""]
      let base = location[0] == "group" ? groups[groups.count - 1] : path.parentFolder
      let place = base.resolving(Self.unescape(location[1]))
      if !isGroup {
        members.append(disk.find(place)?.path ?? place)
      } else if !tag[2].hasSuffix("/") {
        groups.append(place)
      }
    }
  }

  private static func unescape(_ text: String) -> String {
    [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&")]
      .reduce(text) { $0.replacing($1.0, with: $1.1) }
  }
}
