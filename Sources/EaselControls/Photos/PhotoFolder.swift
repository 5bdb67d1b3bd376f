/// What a photos picker lists of one folder: its subfolders, and then the files that match.
struct PhotoFolder {
  struct Entry: Identifiable {
    let id: URL
    let isFolder: Bool
  }

  let url: URL
  private(set) var entries: [Entry] = []
  /// Why it could not be read.
  private(set) var problem: String?

  init(_ url: URL, matching filter: PHPickerFilter) {
    self.url = url
    do {
      let places = try FileManager.default.contentsOfDirectory(atPath: url.path)
        .filter { !$0.hasPrefix(".") }
        .sorted { $0.lowercased() < $1.lowercased() }
        .map { url.appending(path: $0) }
      let files = places.filter { filter.matches($0) && $0.isRegularFile }
      entries = places.filter(\.isFolder).map { Entry(id: $0, isFolder: true) }
      entries += files.map { Entry(id: $0, isFolder: false) }
    } catch {
      problem = url.isFolder ? "This folder cannot be read." : "There is no such folder or photo."
    }
  }
}
