import EaselArguments
import EaselPreviews
import EaselRaster
import EaselUI

/// The command line of `easel render`.
struct RenderOptions {
  static let preview: Option = Option(
    "--preview", value: "NAME", help: "draw only the preview with this name")
  static let view: Option = Option(
    "--view", value: "EXPRESSION",
    help: "draw this view, such as 'Card()', from loose files; a project's settings are not read"
  )
  static let size: Option = Option(
    "--size", value: "WxH|PAPER|fit",
    help: "in points, or as 90x55mm, 5x7in or A4, or crop to the view (default: the device's)"
  )
  static let scale: Option = Option(
    "--scale", value: "N", help: "pixels to the point (default: 2)")
  static let background: Option = Option(
    "--background", value: "COLOR|none", help: "a colour's name or #rrggbb (default: the system's)")
  static let appearance: Option = Option(
    "--appearance", value: "light|dark", help: "the colour scheme (default: light)")
  static let assets: Option = Option(
    "--assets", value: "FOLDER",
    help: "where images, colours and fonts are (default: with the sources)")
  static let timeout: Option = Option(
    "--timeout", value: "SECONDS", help: "the longest a preview or a frame may take (default: 60)")
  static let memoryLimit: Option = Option(
    "--memory-limit", value: "MB",
    help: "the most memory a preview may take (default: 8000, or half the machine's if less)")

  private static let jobs: Option = Option(
    "--jobs", value: "N", help: "how many pictures to draw at once (default: one a core)")

  static let target: Option = Option(
    "--target", value: "NAME", help: "draw only this target of a project")
  static let packages: Option = Option(
    "--packages", value: "FOLDER", help: "where checkouts of a project's remote packages are")
  private static let loose: Option = Option(
    "--loose", help: "compile the files together by themselves, ignoring any project")
  static let compileTimeout: Option = Option(
    "--compile-timeout", value: "SECONDS", help: "the longest compiling may take (default: 600)")

  static let forWindow: [Option] =
    [
      preview, view, size,
      Option("--scale", value: "N", help: "pixels to the point (default: the desktop's)"),
      background, appearance, assets, target, packages, loose, timeout, memoryLimit, compileTimeout,
    ] + DeviceOptions.all
  /// Those that say what to draw, and not where it goes.
  static let forPictures: [Option] =
    [preview, size, scale, background, appearance, assets] + DeviceOptions.all
    + [target, packages, loose] + Timing.stillOptions + Step.options
    + [jobs, timeout, memoryLimit, compileTimeout]
  static let all: [Option] =
    Destination.options + [view] + forPictures + ReportOptions.all + Timing.animationOptions
    + PrintOptions.forViews + BatchOptions.all

  /// What the processes that run previews are told.
  let words: [String]
  let previewName: String?
  let viewExpression: String?
  private(set) var settings: PreviewSettings
  let printing: PrintOptions
  let givenScale: Double?
  let timeout: Double
  /// In megabytes.
  let memoryLimit: Double
  let jobs: Int
  let batch: BatchOptions?
  let assetFolder: String?
  let compileTimeout: Double
  private(set) var sourceOptions: Sources.Options = Sources.Options()

  @MainActor var loaderOptions: PreviewLoader.Options {
    var options = PreviewLoader.Options()
    options.words = words
    options.addedSource = addedSource
    options.assetFolder = assetFolder
    options.dataFile = batch?.path
    options.previewName = previewName
    options.timeout = timeout
    options.jobs = jobs
    return options
  }

  /// The Swift file that `--view` adds to the user's.
  @MainActor private var addedSource: String? {
    viewExpression.map {
      batch == nil
        ? LooseCompiler.preview(of: $0) : RowView.source(for: $0, file: LooseCompiler.viewFile)
    }
  }

  init(_ arguments: Arguments) throws(UsageError) {
    words = arguments.optionWords
    previewName = arguments[Self.preview]
    viewExpression = try arguments.value(of: Self.view, expected: "a Swift expression") {
      $0.allSatisfy(\.isWhitespace) ? nil : $0
    }
    guard previewName == nil || viewExpression == nil else {
      throw UsageError("give --preview or --view, not both")
    }
    batch = try BatchOptions(arguments)
    guard batch == nil || viewExpression?.contains("(") == false else {
      throw UsageError("--data needs --view and the name of a view that is Decodable: --view Card")
    }
    jobs =
      try arguments.value(of: Self.jobs, expected: "a whole number from 1 to 1,024") {
        Int($0).flatMap { 1...1024 ~= $0 ? $0 : nil }
      } ?? Engine.cores
    assetFolder = try arguments.value(of: Self.assets, expected: "a folder that exists") {
      FileIdentity($0)?.isFolder == true ? $0 : nil
    }
    timeout = try arguments.positiveNumber(Self.timeout) ?? 60
    memoryLimit = try arguments.positiveNumber(Self.memoryLimit) ?? Watchdog.defaultMemoryLimit
    compileTimeout = try arguments.positiveNumber(Self.compileTimeout) ?? 600
    sourceOptions.isLoose = arguments.has(Self.loose) || viewExpression != nil
    sourceOptions.targetName = arguments[Self.target]
    let packages = try arguments.value(of: Self.packages, expected: "a folder that exists") {
      FileIdentity($0)?.isFolder == true ? $0 : nil
    }
    sourceOptions.packageFolders = [packages].compactMap { $0 }
    guard !sourceOptions.isLoose || (packages == nil && !arguments.has(Self.target)) else {
      throw UsageError("--target and --packages are for a project, which --loose and --view ignore")
    }
    printing = try PrintOptions(arguments)
    let paper = printing.layout?.size?.cgSize
    let layout: PreviewLayout? = try arguments.value(
      of: Self.size, expected: "fit, or a size such as 300x200, 90x55mm, 5x7in or A4"
    ) {
      $0.lowercased() == "fit"
        ? .sizeThatFits
        : (paper ?? CGSize(argument: $0)).map { .fixed(width: $0.width, height: $0.height) }
    }
    let scheme = try arguments.colorScheme(Self.appearance)
    givenScale = try arguments.positiveNumber(Self.scale)
    settings = PreviewSettings(
      layout: layout, scale: givenScale ?? printing.scale ?? 2,
      colorScheme: scheme ?? .light,
      background: try arguments.color(Self.background))
    settings.bleed = printing.layout?.bleed.points ?? 0
    try DeviceOptions.apply(arguments, to: &settings)
    if batch != nil && layout == nil && settings.device == nil { settings.layout = .sizeThatFits }
  }
}
