import EaselCodecs
import EaselDrawing

// The view is laid out on the main actor. The `async` forms rasterise, encode and write off it.
// Anything that could not be drawn gives a warning on standard error.
extension View {
  /// The bytes of a file that shows the view.
  ///
  ///     let card = try Card().exported(as: .png, options: ExportOptions(resolution: .pixelWidth(1200)))
  public func exported(as format: ExportFormat, options: ExportOptions = ExportOptions())
    throws(ExportError) -> Data
  {
    try job(format, options).data()
  }

  /// The same bytes, rasterised and encoded off the main actor.
  public func exported(as format: ExportFormat, options: ExportOptions = ExportOptions())
    async throws(ExportError) -> Data
  {
    try await job(format, options).offMainActor { (job) throws(ExportError) in try job.data() }
  }

  /// Writes the view, whole or not at all, in the format of the file's extension.
  public func export(to file: URL, options: ExportOptions = ExportOptions()) throws(ExportError) {
    try job(ExportFormat(of: file), options).write(to: file)
  }

  /// The same file, rasterised, encoded and written off the main actor.
  public func export(to file: URL, options: ExportOptions = ExportOptions())
    async throws(ExportError)
  {
    try await job(ExportFormat(of: file), options).offMainActor { (job) throws(ExportError) in
      try job.write(to: file)
    }
  }

  /// Saves the view as a new file in the user's Pictures folder, and gives its place.
  @discardableResult
  public func saveToPhotos(as format: ExportFormat = .png, options: ExportOptions = ExportOptions())
    throws(ExportError) -> URL
  {
    try job(format, options).saveToPhotos()
  }

  /// The same new file, made off the main actor.
  @discardableResult
  public func saveToPhotos(as format: ExportFormat = .png, options: ExportOptions = ExportOptions())
    async throws(ExportError) -> URL
  {
    try await job(format, options).offMainActor { (job) throws(ExportError) in
      try job.saveToPhotos()
    }
  }

  private func job(_ format: ExportFormat, _ options: ExportOptions) throws(ExportError)
    -> ExportJob
  {
    // A server may show a new asset in each of millions of pictures.
    defer { Assets.trim() }
    func draw(size: CGSize?, scale: Double) throws(ExportError) -> Drawing {
      guard scale > 0, scale.isFinite else { throw .emptyPicture }
      do {
        return try drawing(
          size: size, scale: scale, background: options.background, colorScheme: options.colorScheme
        )
      } catch {
        throw .pastLimit(error.description)
      }
    }
    var size = options.size
    var density = options.dotsPerInch
    let scale: Double
    switch options.resolution {
    case .scale(let given): scale = given
    case .dotsPerInch(let dots):
      scale = dots / 72
      density = density ?? dots
    case .pixelWidth(let count), .pixelHeight(let count):
      // The size is settled first, since text is rounded up to the pixels of each scale.
      let settled: CGSize = if let size { size } else { try draw(size: nil, scale: 1).size }
      size = settled
      if case .pixelWidth = options.resolution {
        scale = Double(count) / settled.width
      } else {
        scale = Double(count) / settled.height
      }
    }
    return ExportJob(
      drawing: try draw(size: size, scale: scale),
      encoding: Encoding(
        format: format, scale: scale, quality: options.quality, dotsPerInch: density))
  }
}

extension URL {
  /// The user's Pictures folder, where `saveToPhotos` writes. It may not exist yet.
  public static var photosFolder: URL {
    PhotosAlbum(environment: ProcessInfo.processInfo.environment).folder
  }
}

extension ExportFormat {
  fileprivate init(of file: URL) throws(ExportError) {
    guard let format = ExportFormat(pathExtension: file.pathExtension) else {
      throw .unknownFormat(pathExtension: file.pathExtension)
    }
    self = format
  }
}

/// All of an export that needs no view.
private struct ExportJob: Sendable {
  let drawing: Drawing
  let encoding: Encoding

  @concurrent
  func offMainActor<Result: Sendable>(_ work: @Sendable (ExportJob) throws(ExportError) -> Result)
    async throws(ExportError) -> Result
  {
    try work(self)
  }

  func data() throws(ExportError) -> Data { try encoding.file(of: [drawing]) }

  func write(to file: URL) throws(ExportError) {
    let contents = try data()
    do { try WholeFile.write(contents, to: file.path) } catch {
      throw .cannotWrite(file, reason: error.reason)
    }
  }

  func saveToPhotos() throws(ExportError) -> URL {
    let contents = try data()
    let album = PhotosAlbum(environment: ProcessInfo.processInfo.environment)
    do { return try album.save(contents, extension: encoding.format.pathExtension) } catch {
      throw .cannotWrite(album.folder, reason: error.reason)
    }
  }
}
