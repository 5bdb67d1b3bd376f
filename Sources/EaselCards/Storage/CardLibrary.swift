import Foundation

/// A folder of cards.
package struct CardLibrary: Sendable {
  package let url: URL

  package init(_ url: URL) { self.url = url }

  /// The one under the XDG data folder.
  package init(environment: [String: String]) {
    let data = environment["XDG_DATA_HOME"].flatMap { $0.hasPrefix("/") ? $0 : nil }
    url = URL(
      filePath: (data ?? "\(environment["HOME"] ?? NSHomeDirectory())/.local/share")
        + "/easel/cards")
  }

  /// The most recently changed first.
  func cards() throws(CardError) -> [CardFolder] {
    guard FileManager.default.fileExists(atPath: url.path) else { return [] }
    let names: [String]
    do { names = try FileManager.default.contentsOfDirectory(atPath: url.path) } catch {
      throw CardError("read \(url.path)", error)
    }
    let dated: [(folder: CardFolder, date: Date)] = names.sorted().filter {
      $0.hasSuffix(".card") && !$0.hasPrefix(".")
    }
    .map { name in
      let folder = CardFolder(url.appending(path: name))
      let date = try? FileManager.default.attributesOfItem(atPath: folder.document.path)[
        .modificationDate]
      return (folder, date as? Date ?? .distantPast)
    }
    return dated.sorted { $0.date > $1.date }.map(\.folder)
  }

  /// `name`, or that with the first number that makes it new.
  func freeName(like name: String) -> String {
    let stem = String(String.UnicodeScalarView(name.unicodeScalars.prefix(50)))
    let names: some Sequence<String> = (1...).lazy.map { (number: Int) in
      number == 1 ? stem : "\(stem) \(number)"
    }
    return names.first { !CardFolder(url.appending(path: "\($0).card")).exists } ?? stem
  }

  /// The folder appears whole or not at all.
  ///
  /// - Parameter source: A card to take the photos from, as far as it has them.
  @discardableResult
  package func create(_ card: Card, named name: String, photosFrom source: CardFolder? = nil)
    throws(CardError)
    -> CardFolder
  {
    let target = try newFolder(named: name)
    let draft = hiddenFolder()
    defer { try? FileManager.default.removeItem(at: draft.url) }
    try card.validate()
    do {
      try FileManager.default.createDirectory(at: draft.url, withIntermediateDirectories: true)
      for file in card.photoFiles {
        guard let old = try source?.place(of: file),
          FileManager.default.fileExists(atPath: old.path)
        else { continue }
        let new = try draft.place(of: file)
        try FileManager.default.createDirectory(
          at: new.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(regularFile: old).writeDurably(to: new)
      }
    } catch {
      throw CardError("make \(target.url.lastPathComponent)", error)
    }
    try card.encoded().writeDurably(to: draft.document)
    try move(draft, to: target)
    return target
  }

  func duplicate(_ folder: CardFolder) throws(CardError) {
    try create(folder.read(), named: freeName(like: "\(folder.name) copy"), photosFrom: folder)
  }

  func rename(_ folder: CardFolder, to name: String) throws(CardError) {
    guard name != folder.name else { return }
    let lock = try CardLock(folder)
    defer { withExtendedLifetime(lock) {} }
    try move(folder, to: newFolder(named: name))
  }

  /// The card is hidden first, so that one that is half deleted never shows.
  func delete(_ folder: CardFolder) throws(CardError) {
    let lock = try CardLock(folder)
    let hidden = hiddenFolder()
    defer { withExtendedLifetime(lock) {} }
    try move(folder, to: hidden)
    do { try FileManager.default.removeItem(at: hidden.url) } catch {
      throw CardError("delete \(hidden.url.path)", error)
    }
  }

  private func newFolder(named given: String) throws(CardError) -> CardFolder {
    let name = given.trimmingCharacters(in: .whitespaces)
    guard !name.isEmpty, !name.hasPrefix("."), name.utf8.count <= 240,
      name.unicodeScalars.allSatisfy({ $0 != "/" && $0.properties.generalCategory != .control })
    else {
      throw .badName(
        "a card's name cannot be empty or very long, start with a dot, or hold a slash")
    }
    let folder = CardFolder(url.appending(path: "\(name).card"))
    guard !folder.exists else { throw .badName("there is already a card named '\(name)'") }
    return folder
  }

  private func hiddenFolder() -> CardFolder { CardFolder(url.appending(path: ".easel-\(UUID())")) }

  /// This never replaces a folder that holds anything.
  private func move(_ folder: CardFolder, to target: CardFolder) throws(CardError) {
    guard Glibc.rename(folder.url.path, target.url.path) == 0 else {
      throw CardError("move \(folder.url.lastPathComponent) to \(target.url.lastPathComponent)")
    }
  }
}
