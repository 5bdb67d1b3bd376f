import EaselGeometry

/// The command's side: runs the user's code in a child process, so that a crash or a hang there
/// becomes an error here. The next request after one gets a new process.
@MainActor
final class PreviewClient {
  private let tool: String
  private let load: PreviewRequest
  private let timeout: Double
  private var server: (process: ChildProcess, channel: Channel)?

  /// - Parameter timeout: The seconds that each request, or each page of one, may take.
  init(tool: String, load: PreviewRequest, timeout: Double) {
    (self.tool, self.load, self.timeout) = (tool, load, timeout)
  }

  /// Starts a process, and gives the previews that it found.
  @discardableResult
  func start() throws -> [PreviewOrigin] {
    try launch()
    return try exchange(load).reply.sources
  }

  func names(in source: PreviewOrigin) throws -> [String?] {
    if server == nil { try start() }
    return try exchange(.names(source: source)).reply.names
  }

  func draw(_ previews: [PlannedPreview]) throws -> (picture: Data, warnings: [String]) {
    if server == nil { try start() }
    let (reply, picture): (PreviewReply, Data) = try exchange(
      .draw(pages: previews.map { PreviewPage(source: $0.origin, index: $0.index) }))
    return (picture, reply.warnings)
  }

  /// Has the process run a preview for a window. The channel is the caller's from then on.
  func show(_ preview: PlannedPreview) throws -> (channel: Channel, size: CGSize) {
    if server == nil { try start() }
    let reply: PreviewReply = try exchange(
      .show(page: PreviewPage(source: preview.origin, index: preview.index))
    ).reply
    guard let channel = server?.channel, let size = reply.size else {
      throw Failure("it has no size")
    }
    for warning in reply.warnings { Diagnostics.warn(warning) }
    return (channel, size)
  }

  /// Ends the process, and says how it did end.
  func stop() -> String {
    server.take().map { explain(.closed, $0.process.stop()) } ?? "it has ended"
  }

  /// The far end is closed here on return, so that the process's death closes the channel.
  private func launch() throws(Failure) {
    let (near, far): (Channel, Channel) = try Channel.pair()
    defer { withExtendedLifetime(far) {} }
    // The runtime's own report of a crash is slow to make, and would bury the message of a trap.
    let process: ChildProcess = try ChildProcess(
      tool, arguments: [PreviewServer.argument], environment: ["SWIFT_BACKTRACE": "enable=no"],
      streams: .connected(through: far.descriptor))
    server = (process, near)
  }

  private func exchange(_ request: PreviewRequest) throws -> (reply: PreviewReply, picture: Data) {
    guard let (process, channel) = server else { throw Failure("there is no process to run it") }
    let shares: Int = if case .draw(let pages) = request { pages.count } else { 1 }
    let deadline: ContinuousClock.Instant = .now + .seconds(min(timeout * Double(shares), 1e9))
    do {
      try channel.send(JSONEncoder().encode(request))
      let reply: PreviewReply = try JSONDecoder().decode(
        PreviewReply.self, from: channel.receive(by: deadline))
      if let failure = reply.failure {
        // A warning often tells the cause, such as a missing image.
        throw Failure(([failure] + reply.warnings).joined(separator: "; also, "))
      }
      guard case .draw = request else { return (reply, Data()) }
      return (reply, try channel.receive(by: deadline))
    } catch let interruption as Channel.Interruption {
      server = nil
      throw Failure(explain(interruption, process.stop()))
    }
  }

  private func explain(_ interruption: Channel.Interruption, _ ending: ChildProcess.Ending)
    -> String
  {
    switch (interruption, ending) {
    case (.timedOut, _):
      "it did not finish in \(String(format: "%g", timeout)) s; if it needs longer, raise --timeout"
    case (_, .exited(let status)): "it called exit(\(status))"
    case (_, .signalled(SIGILL)), (_, .signalled(SIGTRAP)):
      "it trapped, as on a fatal error, an index out of range or an overflow"
    case (_, .signalled(SIGSEGV)): "it crashed with a segmentation fault, as from endless recursion"
    case (_, .signalled(let signal)): "it crashed (\(String(cString: strsignal(signal))))"
    }
  }
}
