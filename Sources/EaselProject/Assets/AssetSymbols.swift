/// The symbols that Xcode generates for the colours and images of asset catalogues.
package enum AssetSymbols {
  /// Swift source for the target's catalogues; empty when there is nothing to generate.
  ///
  /// The file that holds it must import `EaselUI` and define `_easelResourceBundle`.
  package static func source(for target: Target) -> String {
    guard target.settings.generatesAssetSymbols else { return "" }
    let catalogs = target.resources.map(\.path).filter { $0.fileExtension == "xcassets" }
    let root = AssetFolder(catalogs: catalogs)
    let hosts =
      SymbolHost.resources
      + (target.settings.generatesAssetSymbolExtensions ? SymbolHost.views : [])
    return hosts.map { host in
      let lines = members(of: root, in: host, isTop: true)
      if lines.isEmpty { return "" }
      return (["extension \(host.extended) {"] + lines + ["}\n"]).joined(separator: "\n")
    }.joined()
  }

  private static func members(of folder: AssetFolder, in host: SymbolHost, isTop: Bool) -> [String]
  {
    var taken = isTop ? host.existingNames : []
    var lines: [String] = []
    for asset in folder[keyPath: host.kind.assets].sorted() {
      let name = SymbolName.member(for: asset.fileName, droppingSuffix: host.kind.suffix)
      guard !name.isEmpty, taken.insert(name).inserted else { continue }
      let resource =
        "EaselUI.\(host.kind.suffix)Resource(name: \(literal(asset)), bundle: _easelResourceBundle)"
      lines.append("nonisolated static " + host.declaration(SymbolName.escaped(name), resource))
    }
    for (name, inner) in folder.namespaces.sorted(by: { $0.key < $1.key })
    where host.allowsNamespaces && !inner.isEmpty(host.kind.assets) {
      guard name != "EaselUI", taken.insert(name).inserted else { continue }
      lines.append("nonisolated enum \(SymbolName.escaped(name)) {")
      lines += members(of: inner, in: host, isTop: false) + ["}"]
    }
    return lines.map { "  " + $0 }
  }

  private static func literal(_ text: String) -> String {
    let escaped = text.unicodeScalars.map {
      $0.isASCII && $0 != "'" ? $0.escaped(asASCII: true) : String($0)
    }
    return "\"\(escaped.joined())\""
  }
}
