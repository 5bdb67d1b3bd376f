import CEaselCrash
import EaselArguments
import EaselDrawing
import EaselExport
import EaselFoundationOverrides
import EaselPlaceholders
import EaselPreviews
import EaselRaster
import EaselRows

/// The child process's side: loads the user's library, and draws what the command asks for.
@MainActor
struct PreviewServer {
  private var sources: [PreviewOrigin: PreviewSource] = [:]
  private var rows: RowRenderer?
  private var apps: [any App] = []
  private var settings: PreviewSettings?
  /// Nil unless pictures are to be inspected.
  private var calls: CallRecorder?
  private var output: (encoding: Encoding, timing: Timing)?

  static func serve() -> Never {
    let channel = Channel(descriptor: PreviewProgram.channelDescriptor)
    _ = fcntl(channel.descriptor, F_SETFD, FD_CLOEXEC)
    _ = fcntl(PreviewProgram.logDescriptor, F_SETFD, FD_CLOEXEC)
    easelReportCrashes(PreviewProgram.logDescriptor)
    Replacements.observe(RunLog.note(reaching:))
    // What a preview printed just before it crashed is what its author most wants to see.
    if let output = dlsym(nil, "stdout")?.load(as: UnsafeMutablePointer<FILE>.self) {
      setvbuf(output, nil, _IONBF, 0)
    }
    Watchdog.start(watching: channel)
    StoredDefaults.reachesDisk = false
    var server = PreviewServer()
    do {
      while true {
        try server.answer(
          JSONDecoder().decode(PreviewRequest.self, from: channel.receive()), on: channel)
      }
    } catch {
      _exit(error is Channel.Interruption ? 0 : 1)
    }
  }

  private mutating func answer(_ request: PreviewRequest, on channel: Channel) throws {
    var reply = PreviewReply()
    var picture: Data?
    var shown: LiveView?
    reply.warnings =
      Diagnostics.collecting {
        do {
          switch request {
          case .load(let program):
            reply.sources = try load(program, channel: channel)
            reply.rowKeys = rows?.view.keys
            reply.hasApp = program.isProject && !loadedApps.isEmpty
            if program.launchesApp { apps = loadedApps.map { $0.init() } }
          case .drawRow(let row):
            guard let rows else { throw Failure("there is no view for rows") }
            picture = try rows.draw(row)
          case .names(let origin):
            reply.names = try find(origin).source.names(settings: find(origin).settings)
          case .draw(let pages):
            guard let (encoding, timing) = output else { break }
            let views = try pages.map { try start($0, time: timing.clock) }
            picture = try timing.file(of: views, encoding: encoding) { [calls] view, drawing in
              reply.showsOnlyPlaceholders = drawing.showsOnlyPlaceholders
              reply.inspection = try calls.map { try Inspector.inspect(view, drawing, calls: $0) }
            }
          case .show(let page):
            let view = try start(page, time: .real)
            try view.layOut()
            shown = view
            reply.size = view.size
          }
        } catch {
          reply.failure = "\(error)"
        }
      }.warnings
    reply.isNearLimits = Watchdog.isNearLimits
    try channel.send(JSONEncoder().encode(reply))
    if let picture { try channel.send(picture) }
    if let shown { RemoteView.serve(shown, on: channel) }
  }

  private func start(_ page: PreviewPage, time: LiveView.Time) throws -> LiveView {
    try find(page.source).source.live(
      at: page.index, settings: find(page.source).settings, time: time)
  }

  private func find(_ origin: PreviewOrigin) throws(Failure) -> (
    source: PreviewSource, settings: PreviewSettings
  ) {
    guard let source = sources[origin], let settings else {
      throw Failure("it is not in the compiled library")
    }
    return (source, settings)
  }

  private mutating func load(_ program: PreviewProgram, channel: Channel) throws -> [PreviewOrigin]
  {
    fixedDate = program.run.fixedDate
    if program.run.inspects { calls = CallRecorder.start(for: program.libraries) }
    if let bundle = program.mainBundle { try Bundle.moveMain(to: bundle) }
    if !Bundle.overrideLocalizedString() {
      Diagnostics.warn("this version of Foundation does not let Easel translate NSLocalizedString")
    }
    RenderContext.program[Assets.self].use(
      AssetLocations(
        folders: program.assetFolders, accentColorName: program.accentColorName,
        fontFolders: program.fontFolders))
    let arguments = try Arguments(program.words, options: RenderOptions.all)
    let options = try RenderOptions(arguments)
    Watchdog.memoryLimit.store(options.memoryLimit, ordering: .relaxed)
    var settings = options.settings
    if program.isProject { settings.defaultDevice = DeviceOptions.projectDevice }
    // Globals and other threads belong to no picture.
    RenderContext.program.system = settings.system
    RenderContext.program.system.screen = Screen(
      settings.device ?? settings.defaultDevice, isLandscape: settings.isLandscape == true)
    let destination = try Destination(arguments, animates: true)
    let encoding = try options.printing.encoding(for: destination, scale: settings.scale)
    if let size = encoding.layout?.viewSize(scale: settings.scale, format: encoding.format) {
      settings.layout = .fixed(width: size.width, height: size.height)
    }
    self.settings = settings
    var timing = try Timing(arguments, isProject: program.isProject)
    timing.sender = destination.animation.map { AnimationSender(target: $0, channel: channel) }
    output = (encoding, timing)
    // Each library finds its dependencies' symbols in those that were loaded before it.
    let handles = try program.libraries.map { library in
      guard let handle = dlopen(library, RTLD_NOW | RTLD_GLOBAL) else {
        throw Failure(String(cString: dlerror()))
      }
      return handle
    }
    if let batch = options.batch, let handle = handles.last {
      // The other cores have rows of their own.
      Engine.limitThreads(to: Engine.cores / options.jobs)
      rows = RowView(in: handle).map {
        RowRenderer(
          view: $0, settings: settings, encoding: encoding, timing: timing,
          isStrict: batch.isStrict,
          pageEncoder: destination.isOnePDF ? PDFPageEncoder() : nil, series: PNGSeries(encoding))
      }
      return []
    }
    var ranks: [String: Int] = [:]
    for source in PreviewSource.loaded() {
      switch source {
      case .macro(let registry):
        sources[.macro(fileID: registry.fileID, line: registry.line, column: registry.column)] =
          source
      case .provider(let type):
        // A type that is nested in an extension is spelt "(extension in Module):Other.Name".
        let qualified = String(reflecting: type).trimmingPrefix("(extension in ")
        let module = String(qualified.prefix { $0 != "." && $0 != ")" })
        let key = "\(module).\(type)"
        sources[.provider(module: module, name: "\(type)", rank: ranks[key, default: 0])] = source
        ranks[key, default: 0] += 1
      }
    }
    return Array(sources.keys)
  }
}
