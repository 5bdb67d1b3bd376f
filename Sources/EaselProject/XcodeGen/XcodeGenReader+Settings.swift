extension XcodeGenReader {
  var configuration: String {
    let debug = spec.document["configs"].sortedEntries.filter { $0.value.string == "debug" }
    return XcodeTarget.debugConfiguration(among: debug.map(\.key))
  }

  /// The xcconfig file and the settings of the project or of a target.
  func layers(of owner: Value) -> [XcodeTarget.Layer] {
    let files = chosen(from: owner["configFiles"]).compactMap(\.string).suffix(1)
    var usedGroups: Set<String> = []
    let table = flatten(owner["settings"], usedGroups: &usedGroups)
    return files.map { .configFile(folder.resolving($0)) }
      + [.settings(Assignment.all(in: .dictionary(table)))]
  }

  /// Groups, then `base`, then `configs` go into one table, where a later value replaces another.
  private func flatten(_ settings: Value, usedGroups: inout Set<String>) -> [String: Value] {
    guard ["groups", "base", "configs"].contains(where: { settings.dictionary[$0] != nil }) else {
      return settings.dictionary
    }
    var table: [String: Value] = [:]
    for group in settings["groups"].strings where usedGroups.insert(group).inserted {
      table.merge(flatten(spec.document["settingGroups"][group], usedGroups: &usedGroups)) { $1 }
    }
    table.merge(settings["base"].dictionary) { $1 }
    for specific in chosen(from: settings["configs"]) {
      table.merge(flatten(specific, usedGroups: &usedGroups)) { $1 }
    }
    return table
  }

  /// The entries for the configuration. `debug` fits `Staging Debug`; an exact name comes last.
  private func chosen(from table: Value) -> [Value] {
    let name = configuration
    let partial = table.sortedEntries.filter {
      $0.key != name && spec.document["configs"][$0.key].isNull
        && name.lowercased().contains($0.key.lowercased())
    }
    return partial.map(\.value) + table[name].list
  }
}
