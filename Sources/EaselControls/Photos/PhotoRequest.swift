/// How a picker of several photos shows and reports its selection.
public struct PhotosPickerSelectionBehavior: Hashable, Sendable {
  /// Whether the selected photos are numbered.
  let isOrdered: Bool
  /// Whether the selection changes at each click, and not only at the end.
  let isContinuous: Bool

  public static let `default`: Self = Self(isOrdered: false, isContinuous: false)
  public static let ordered: Self = Self(isOrdered: true, isContinuous: false)
  public static let continuous: Self = Self(isOrdered: false, isContinuous: true)
  public static let continuousAndOrdered: Self = Self(isOrdered: true, isContinuous: true)
}

/// What a photos picker asks of the user, and where the answer goes.
struct PhotoRequest {
  let selection: Binding<[PhotosPickerItem]>
  /// Whether the first click on a photo is the answer.
  private(set) var isSingle: Bool = false
  let limit: Int
  let behavior: PhotosPickerSelectionBehavior
  let filter: PHPickerFilter
  private let encoding: PhotosPickerItem.EncodingDisambiguationPolicy
  private let hasLibrary: Bool

  /// A limit of nil or zero is none.
  init(
    _ selection: Binding<[PhotosPickerItem]>, limit: Int?, behavior: PhotosPickerSelectionBehavior,
    filter: PHPickerFilter?, encoding: PhotosPickerItem.EncodingDisambiguationPolicy,
    library: PHPhotoLibrary?
  ) {
    self.selection = selection
    self.limit = limit.flatMap { $0 > 0 ? $0 : nil } ?? .max
    self.behavior = behavior
    self.filter = filter ?? .everything
    self.encoding = encoding
    hasLibrary = library != nil
  }

  init(
    _ selection: Binding<PhotosPickerItem?>, filter: PHPickerFilter?,
    encoding: PhotosPickerItem.EncodingDisambiguationPolicy, library: PHPhotoLibrary?
  ) {
    let list = Binding(
      get: { selection.wrappedValue.map { [$0] } ?? [] },
      set: { selection.wrappedValue = $0.first })
    self.init(
      list, limit: 1, behavior: .default, filter: filter, encoding: encoding, library: library)
    isSingle = true
  }

  var selectedFiles: [URL] { selection.wrappedValue.compactMap(\.file) }

  func select(_ files: [URL]) {
    selection.wrappedValue = files.map {
      PhotosPickerItem(file: $0, isIdentified: hasLibrary, encoding: encoding)
    }
  }
}
