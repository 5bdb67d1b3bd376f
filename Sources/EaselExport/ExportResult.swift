import EaselFiles

/// An exported picture, with the warnings about what could not be drawn in it.
///
///     let result = try await Card().exportResult(as: .png)
///     for warning in result.warnings { logger.warning("\(warning)") }
///     try result.write(to: URL(filePath: "card.png"))
public struct ExportResult: Sendable {
  /// The bytes of the file.
  public let data: Data
  /// The kind of file that ``data`` is.
  public let format: ExportFormat
  /// One for each thing that was left out or replaced, such as a missing image or font, in the
  /// order they arose. The wording is meant for people, and may change.
  public let warnings: [String]

  /// Writes ``data``, whole or not at all, whatever the file's extension.
  public func write(to file: URL) throws(ExportError) {
    do { try WholeFile.write(data, to: file.path) } catch {
      throw .cannotWrite(file, reason: error.reason)
    }
  }

  /// Saves ``data`` as a new file in the user's Pictures folder, and gives its place.
  @discardableResult
  public func saveToPhotos() throws(ExportError) -> URL {
    let album = PhotosAlbum(environment: ProcessInfo.processInfo.environment)
    do { return try album.save(data, extension: format.pathExtension) } catch {
      throw .cannotWrite(album.folder, reason: error.reason)
    }
  }
}
