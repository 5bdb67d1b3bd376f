import EaselCodecs
import EaselDrawing

// The view is laid out on the main actor. The `async` forms rasterise, encode and write off it.
// Anything that could not be drawn gives a warning on standard error, unless the call returns it.
extension View {
  /// The bytes of a file that shows the view.
  ///
  ///     let card = try Card().exported(as: .png, options: ExportOptions(resolution: .pixelWidth(1200)))
  public func exported(as format: ExportFormat, options: ExportOptions = ExportOptions())
    throws(ExportError) -> Data
  {
    try job(format, options).result().data
  }

  /// The same bytes, rasterised and encoded off the main actor.
  public func exported(as format: ExportFormat, options: ExportOptions = ExportOptions())
    async throws(ExportError) -> Data
  {
    try await job(format, options).offMainActor { (job) throws(ExportError) in try job.result().data
    }
  }

  /// The bytes of a file that shows the view, with its warnings, which are not printed.
  public func exportResult(as format: ExportFormat, options: ExportOptions = ExportOptions())
    throws(ExportError) -> ExportResult
  {
    try job(format, options, printsWarnings: false).result()
  }

  /// The same result, rasterised and encoded off the main actor.
  public func exportResult(as format: ExportFormat, options: ExportOptions = ExportOptions())
    async throws(ExportError) -> ExportResult
  {
    try await job(format, options, printsWarnings: false).offMainActor {
      (job) throws(ExportError) in
      try job.result()
    }
  }

  /// Writes the view, whole or not at all, in the format of the file's extension.
  public func export(to file: URL, options: ExportOptions = ExportOptions()) throws(ExportError) {
    try job(ExportFormat(of: file), options).result().write(to: file)
  }

  /// The same file, rasterised, encoded and written off the main actor.
  public func export(to file: URL, options: ExportOptions = ExportOptions())
    async throws(ExportError)
  {
    try await job(ExportFormat(of: file), options).offMainActor { (job) throws(ExportError) in
      try job.result().write(to: file)
    }
  }

  /// Saves the view as a new file in the user's Pictures folder, and gives its place.
  @discardableResult
  public func saveToPhotos(as format: ExportFormat = .png, options: ExportOptions = ExportOptions())
    throws(ExportError) -> URL
  {
    try job(format, options).result().saveToPhotos()
  }

  /// The same new file, made off the main actor.
  @discardableResult
  public func saveToPhotos(as format: ExportFormat = .png, options: ExportOptions = ExportOptions())
    async throws(ExportError) -> URL
  {
    try await job(format, options).offMainActor { (job) throws(ExportError) in
      try job.result().saveToPhotos()
    }
  }

  private func job(_ format: ExportFormat, _ options: ExportOptions, printsWarnings: Bool = true)
    throws(ExportError) -> ExportJob
  {
    let warnings = WarningList()
    let log =
      printsWarnings ? Diagnostics.Log(adding: warnings) : Diagnostics.Log(collectingIn: warnings)
    let (drawing, encoding) = try Diagnostics.keeping(in: log) { () throws(ExportError) in
      try layOut(format, options)
    }
    return ExportJob(drawing: drawing, encoding: encoding, warnings: warnings, log: log)
  }

  private func layOut(_ format: ExportFormat, _ options: ExportOptions) throws(ExportError)
    -> (drawing: Drawing, encoding: Encoding)
  {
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
    return (
      drawing: try draw(size: size, scale: scale),
      encoding: Encoding(
        format: format, scale: scale, quality: options.quality, dotsPerInch: density)
    )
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
  let warnings: WarningList
  /// Leads to ``warnings``.
  let log: Diagnostics.Log

  @concurrent
  func offMainActor<Result: Sendable>(_ work: @Sendable (ExportJob) throws(ExportError) -> Result)
    async throws(ExportError) -> Result
  {
    try work(self)
  }

  func result() throws(ExportError) -> ExportResult {
    let data = try Diagnostics.keeping(in: log) { () throws(ExportError) in
      try encoding.file(of: [drawing])
    }
    return ExportResult(data: data, format: encoding.format, warnings: warnings.messages)
  }
}
