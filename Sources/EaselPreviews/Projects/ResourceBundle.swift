import EaselProject
import Foundation

/// A target's bundle: a folder of links to its resources, laid out as on iOS.
struct ResourceBundle {
  let target: Target
  let folder: BuildFolder

  /// Swift source for `Bundle.module` and the asset symbols. Empty if the target has neither.
  var source: String {
    let symbols = AssetSymbols.source(for: target)
    guard !symbols.isEmpty || target.settings.hasModuleBundle else { return "" }
    let module = """
      extension Foundation.Bundle {
        nonisolated static var module: Foundation.Bundle { _easelResourceBundle }
      }
      """
    return """
      import EaselUI
      nonisolated private let _easelResourceBundle: Foundation.Bundle =
        Foundation.Bundle(path: \(folder.bundle.debugDescription)) ?? .main
      \(target.settings.hasModuleBundle ? module : "")
      \(symbols)
      """
  }

  /// Brings the links and the Info.plist up to date.
  func update() throws {
    let links = self.links
    let listing = links.map { "\($0.pathInBundle)\0\($0.path)\n" }.joined()
    let listingFile = "\(folder.path)/links"
    if (try? String(contentsOfFile: listingFile, encoding: .utf8)) != listing {
      unlink(listingFile)
      try replaceLinks(with: links)
      try folder.write(listing, to: listingFile)
    }
    let info = try PropertyListSerialization.data(
      fromPropertyList: target.info, format: .xml, options: 0)
    try folder.write(String(decoding: info, as: UTF8.self), to: "\(folder.bundle)/Info.plist")
  }

  /// A link for each file and catalogue. Other folders are real, since enumerators skip links to them.
  private var links: [Resource] {
    var taken: Set<String> = ["Info.plist", "\(target.moduleName).so"]
    return target.resources.flatMap { resource -> [Resource] in
      if resource.path.hasSuffix(".xcassets") {
        var name = resource.pathInBundle
        while taken.contains(name) { name = "_" + name }
        taken.insert(name)
        return [Resource(path: resource.path, pathInBundle: name)]
      }
      return Self.files(of: resource).filter { taken.insert($0.pathInBundle).inserted }
    }
  }

  private static func files(of resource: Resource) -> [Resource] {
    guard FileIdentity(resource.path)?.isFolder == true else { return [resource] }
    let paths = (try? FileManager.default.subpathsOfDirectory(atPath: resource.path)) ?? []
    return paths.sorted().map {
      Resource(path: "\(resource.path)/\($0)", pathInBundle: "\(resource.pathInBundle)/\($0)")
    }.filter { FileIdentity($0.path)?.isFolder == false }
  }

  private func replaceLinks(with links: [Resource]) throws {
    let manager = FileManager.default
    for name in try manager.contentsOfDirectory(atPath: folder.bundle)
    where "\(folder.bundle)/\(name)" != folder.library {
      try manager.removeItem(atPath: "\(folder.bundle)/\(name)")
    }
    for link in links where !link.pathInBundle.split(separator: "/").contains("..") {
      let place = URL(filePath: "\(folder.bundle)/\(link.pathInBundle)")
      try manager.createDirectory(
        at: place.deletingLastPathComponent(), withIntermediateDirectories: true)
      try manager.createSymbolicLink(atPath: place.path, withDestinationPath: link.path)
    }
  }
}
