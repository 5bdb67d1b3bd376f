extension View {
  /// Shows a sheet in which the user chooses a photo from their files.
  public func photosPicker(
    isPresented: Binding<Bool>, selection: Binding<PhotosPickerItem?>,
    matching filter: PHPickerFilter? = nil,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy = .automatic,
    photoLibrary: PHPhotoLibrary? = nil
  ) -> some View {
    let request = PhotoRequest(
      selection, filter: filter, encoding: preferredItemEncoding, library: photoLibrary)
    return sheet(isPresented: isPresented) { PhotoChooser(request: request) }
  }

  /// Shows a sheet in which the user chooses photos from their files.
  public func photosPicker(
    isPresented: Binding<Bool>, selection: Binding<[PhotosPickerItem]>,
    maxSelectionCount: Int? = nil, selectionBehavior: PhotosPickerSelectionBehavior = .default,
    matching filter: PHPickerFilter? = nil,
    preferredItemEncoding: PhotosPickerItem.EncodingDisambiguationPolicy = .automatic,
    photoLibrary: PHPhotoLibrary? = nil
  ) -> some View {
    let request = PhotoRequest(
      selection, limit: maxSelectionCount, behavior: selectionBehavior, filter: filter,
      encoding: preferredItemEncoding, library: photoLibrary)
    return sheet(isPresented: isPresented) { PhotoChooser(request: request) }
  }
}
