import EaselShapes

/// Shows the photos picker, and hands over the files that are chosen in it.
struct PhotoPicker: ViewModifier {
  @Binding var isPresented: Bool
  let add: ([URL]) -> Void
  @State private var items: [PhotosPickerItem] = []

  func body(content: Content) -> some View {
    content.photosPicker(isPresented: $isPresented, selection: $items, matching: .images)
      .task(id: items) {
        guard !items.isEmpty else { return }
        var files: [URL] = []
        for item in items {
          // Nothing is read yet, so this cannot fail. The editor reports a file that is no photo.
          if let file = try? await item.loadTransferable(type: ChosenFile.self) {
            files.append(file.url)
          }
        }
        items = []
        add(files)
      }
  }
}

private struct ChosenFile: Transferable {
  let url: URL

  static var transferRepresentation: some TransferRepresentation {
    FileRepresentation(importedContentType: .item, shouldAttemptToOpenInPlace: true) {
      ChosenFile(url: $0.file)
    }
  }
}
