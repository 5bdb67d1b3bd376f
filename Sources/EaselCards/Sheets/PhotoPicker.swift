import EaselShapes

/// Browses folders for photos, a page at a time, so that a folder of thousands opens at once.
struct PhotoPicker: View {
  private struct Entry: Identifiable {
    let id: URL
    let isFolder: Bool
  }

  private static let pageSize: Int = 60
  private static let endings: Set<String> = ["jpg", "jpeg", "png", "webp", "heic", "heif"]

  let start: URL
  let add: ([URL]) -> Void
  @State private var folder: URL = URL(filePath: "/")
  @State private var path: String = ""
  @State private var entries: [Entry] = []
  @State private var problem: String?
  @State private var page: Int = 0
  @State private var chosen: [URL] = []
  @State private var previews: PhotoPreviews = PhotoPreviews()
  @Environment(\.dismiss) private var dismiss: DismissAction
  @Environment(\.displayScale) private var displayScale: CGFloat

  var body: some View {
    Dialog(title: "Add Photos", width: 660) {
      HStack {
        Button("Enclosing folder", systemImage: "arrow.up") {
          open(folder.deletingLastPathComponent())
        }
        .labelStyle(.iconOnly).buttonStyle(ToolStyle()).disabled(folder.path == "/")
        TextField("Folder", text: $path).textFieldStyle(.roundedBorder)
          .onSubmit {
            open(URL(filePath: (path as NSString).expandingTildeInPath, relativeTo: folder))
          }
        if entries.count > Self.pageSize { pages }
      }
      ScrollView {
        LazyVGrid(columns: [GridItem(.adaptive(minimum: 124), spacing: 4)], spacing: 4) {
          ForEach(entries.dropFirst(page * Self.pageSize).prefix(Self.pageSize), content: tile)
        }
      }
      .id([folder.path, "\(page)"]).frame(maxHeight: 390)
      .overlay {
        if entries.isEmpty {
          Text(problem ?? "There are no photos in this folder.").foregroundStyle(.secondary)
        }
      }
    } buttons: {
      Button(chosen.count > 1 ? "Add \(chosen.count) Photos" : "Add") { finish(with: chosen) }
        .buttonStyle(.borderedProminent).disabled(chosen.isEmpty).keyboardShortcut(.defaultAction)
    }
    .onAppear {
      open(
        FileManager.default.fileExists(atPath: start.path)
          ? start : URL(filePath: NSHomeDirectory()))
    }
  }

  @ViewBuilder private var pages: some View {
    let count: Int = (entries.count - 1) / Self.pageSize + 1
    Stepper("Page \(page + 1) of \(count)", value: $page, in: 0...count - 1).fixedSize()
      .onChange(of: page) { previews = PhotoPreviews() }
  }

  private func tile(for entry: Entry) -> some View {
    let isChosen: Bool = chosen.contains(entry.id)
    return Button {
      if entry.isFolder {
        open(entry.id)
      } else {
        chosen = isChosen ? chosen.filter { $0 != entry.id } : chosen + [entry.id]
      }
    } label: {
      VStack(spacing: 4) {
        picture(of: entry).frame(width: 108, height: 81).clipShape(.rect(cornerRadius: 6))
          .overlay {
            if isChosen {
              RoundedRectangle(cornerRadius: 8).stroke(.tint, lineWidth: 3).padding(-3)
            }
          }
        Text(entry.id.lastPathComponent).font(.caption).lineLimit(1).truncationMode(.middle).frame(
          width: 108)
      }
    }
    .buttonStyle(ToolStyle()).accessibilityAddTraits(isChosen ? .isSelected : [])
  }

  @ViewBuilder private func picture(of entry: Entry) -> some View {
    if entry.isFolder {
      Image(systemName: "folder.fill").font(.system(size: 48)).foregroundStyle(.tint.opacity(0.7))
    } else {
      switch previews.state(of: entry.id.path, covering: 81 * displayScale, file: { entry.id }) {
      case .ready(let image):
        Image(uiImage: image).resizable().scaledToFill().allowsHitTesting(false)
      case .loading: Rectangle().fill(.quaternary)
      case .unreadable:
        Image(systemName: "exclamationmark.triangle").font(.title).foregroundStyle(.secondary)
      }
    }
  }

  private func open(_ place: URL) {
    let target: URL = URL(filePath: place.standardizedFileURL.path)
    if FileManager.default.fileExists(atPath: target.path) && !target.isFolder {
      return finish(with: [target])
    }
    (folder, path, page, chosen, previews, problem) = (
      target, target.path, 0, [], PhotoPreviews(), nil
    )
    do {
      let all: [Entry] = try FileManager.default.contentsOfDirectory(atPath: target.path).filter {
        !$0.hasPrefix(".")
      }
      .sorted { $0.lowercased() < $1.lowercased() }.map { target.appending(path: $0) }.map {
        Entry(id: $0, isFolder: $0.isFolder)
      }
      entries =
        all.filter(\.isFolder)
        + all.filter { !$0.isFolder && Self.endings.contains($0.id.pathExtension.lowercased()) }
    } catch {
      (entries, problem) = ([], CardError("read this folder", error).sentence)
    }
  }

  private func finish(with files: [URL]) {
    dismiss()
    add(files)
  }
}

extension URL {
  fileprivate var isFolder: Bool {
    var answer: ObjCBool = false
    return FileManager.default.fileExists(atPath: path, isDirectory: &answer) && answer.boolValue
  }
}
