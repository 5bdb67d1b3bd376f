/// A folder, photo or video in a photos picker, over its name.
struct PhotoTile: View {
  static let size: CGSize = CGSize(width: 108, height: 81)

  let entry: PhotoFolder.Entry
  /// Its place in the selection, from 0.
  let selectionIndex: Int?
  let isNumbered: Bool

  var body: some View {
    VStack(spacing: 4) {
      picture.frame(width: Self.size.width, height: Self.size.height)
        .clipShape(.rect(cornerRadius: 6))
        .overlay(alignment: .bottomTrailing) { selectionIndex.map(mark) }
        .accessibilityHidden(true)
      Text(entry.id.lastPathComponent).font(.caption).lineLimit(1).truncationMode(.middle)
        .frame(width: Self.size.width)
    }
    .padding(.vertical, 6)
  }

  @ViewBuilder private var picture: some View {
    if entry.isFolder {
      Image(systemName: "folder.fill").font(.system(size: 48)).foregroundStyle(.tint.opacity(0.7))
    } else if UTType(of: entry.id).conforms(to: .movie) {
      Image(systemName: "film").font(.system(size: 40)).foregroundStyle(.secondary)
    } else {
      Thumbnail(file: entry.id)
    }
  }

  private func mark(_ index: Int) -> some View {
    ZStack(alignment: .bottomTrailing) {
      RoundedRectangle(cornerRadius: 6).strokeBorder(.tint, lineWidth: 3)
      (isNumbered ? Text("\(index + 1)") : Text(Image(systemName: "checkmark")))
        .font(.caption.bold()).foregroundStyle(.white).frame(minWidth: 22, minHeight: 22)
        .background(.tint, in: .capsule).padding(6)
    }
  }
}

private struct Thumbnail: View {
  let file: URL
  @State private var image: UIImage?
  @State private var isLoading: Bool = true
  @Environment(\.displayScale) private var displayScale: CGFloat

  var body: some View {
    ZStack {
      Rectangle().fill(.quaternary)
      if let image {
        Image(uiImage: image).resizable().scaledToFill().allowsHitTesting(false)
      } else if !isLoading {
        Image(systemName: "exclamationmark.triangle").font(.title).foregroundStyle(.secondary)
      }
    }
    .task {
      let side = PhotoTile.size.width * displayScale
      image = await ThumbnailDecoder.shared.thumbnail(of: file, shorterSide: side)
      isLoading = false
    }
  }
}

/// Decoding holds a whole photo in memory, so one is done at a time.
private actor ThumbnailDecoder {
  static let shared: ThumbnailDecoder = ThumbnailDecoder()

  func thumbnail(of file: URL, shorterSide: CGFloat) -> UIImage? {
    guard !Task.isCancelled else { return nil }
    // The tile shows that a file is damaged. Only choosing it deserves a warning.
    return Diagnostics.collecting {
      guard let image = UIImage(contentsOfFile: file.path) else { return nil }
      let scale = shorterSide / min(image.size.width, image.size.height)
      return image.preparingThumbnail(
        of: CGSize(width: image.size.width * scale, height: image.size.height * scale))
    }.result
  }
}
