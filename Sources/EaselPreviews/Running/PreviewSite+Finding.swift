import EaselReplacements

extension PreviewSite {
  /// The places of the previews that loose files were found to have, in the order of the files and
  /// their lines. One that cannot be placed goes with the first file.
  static func sites(of origins: [PreviewOrigin], in files: [SourceFile]) -> [PreviewSite] {
    let placed = origins.map { origin -> (site: PreviewSite, order: [Int], name: String) in
      switch origin {
      case .macro(let fileID, let line, let column):
        let index = files.firstIndex { fileID.hasSuffix("/\($0.name)") }
        let site = PreviewSite(
          origin: origin, file: files[index ?? 0].path, line: index == nil ? 0 : line)
        return (site, [index ?? 0, site.line, column], "")
      case .provider(_, let name, let rank):
        let declarations = files.indices.compactMap { index in
          files[index].lineDeclaring(name).map { (index: index, line: $0) }
        }
        let found = declarations.prefix(rank + 1).last ?? (index: 0, line: 0)
        let site = PreviewSite(origin: origin, file: files[found.index].path, line: found.line)
        return (site, [found.index, found.line, rank], name)
      }
    }
    return placed.sorted {
      $0.order == $1.order ? $0.name < $1.name : $0.order.lexicographicallyPrecedes($1.order)
    }.map(\.site)
  }

  /// The previews that the text of loose files seems to have, when they do not compile.
  static func sites(in files: [SourceFile], lostTo failure: CompileFailure) -> [PreviewSite] {
    let causes = failure.causes
    return files.flatMap { file in
      file.likelyPreviews.map { line, name in
        var site = PreviewSite(
          origin: .macro(fileID: file.name, line: line, column: 0), file: file.path, line: line,
          name: name)
        site.causes = causes.isEmpty ? [site.cause("\(failure)")] : causes
        return site
      }
    }
  }

  /// The previews that some files of a target declare, whether or not they compiled.
  ///
  /// - Parameter loaded: The origins that the library has, or why it could not be loaded.
  static func sites(
    in files: Set<String>, of module: BuiltModule, loaded: Result<Set<PreviewOrigin>, Failure>,
    table: CauseTable
  ) -> [PreviewSite] {
    var ranks: [String: Int] = [:]
    return module.paths.flatMap { path in
      (module.state.files[path]?.outline.previews ?? []).compactMap { declaration in
        var origin = PreviewOrigin.macro(fileID: path, line: declaration.macroIndex ?? 0, column: 0)
        if let name = declaration.providerName {
          origin = .provider(
            module: module.target.moduleName, name: name, rank: ranks[name, default: 0])
          ranks[name, default: 0] += 1
        }
        guard files.contains(path) else { return nil }
        var site = PreviewSite(
          origin: origin, file: shortPath(path), line: declaration.lines.lowerBound,
          name: declaration.name)
        switch loaded {
        case .failure(let failure): site.causes = [site.cause("\(failure)")]
        case .success(let origins) where !origins.contains(origin):
          // It may have gone with the declaration around it.
          let own = table.causes(in: path, lines: declaration.lines)
          site.causes = own.isEmpty ? table.causes(in: path, lines: 0...Int.max) : own
          if site.causes.isEmpty { site.causes = [site.cause("a generic type has no previews")] }
        case .success: break
        }
        return site
      }
    }
  }

  func cause(_ message: String) -> Cause { Cause(file: file, line: line, message: message) }
}
