import EaselGeometry
import EaselRows

/// The command's side: runs the user's code in a child process, so that a crash or a hang there
/// becomes an error here. The next request after one gets a new process.
@MainActor
final class PreviewClient {
  /// A file's bytes, and what drawing it gave warning of.
  typealias Picture = (contents: Data, warnings: [String])

  private let tool: String
  private let load: PreviewRequest
  private let timeout: Double
  private var server: (process: ChildProcess, channel: Channel)?
  /// The requests that the process has yet to answer, oldest first.
  private var unanswered: [PreviewRequest] = []
  /// When the oldest of them runs out of time.
  private(set) var deadline: ContinuousClock.Instant = .now

  /// - Parameter timeout: The seconds that each request, or each page of one, may take.
  init(tool: String, load: PreviewRequest, timeout: Double) {
    (self.tool, self.load, self.timeout) = (tool, load, timeout)
  }

  /// What to wait on for an answer.
  var descriptor: Int32 { server?.channel.descriptor ?? -1 }

  /// Another client for the same sources, with a process of its own.
  func sibling() -> PreviewClient { PreviewClient(tool: tool, load: load, timeout: timeout) }

  /// Starts a process, unless there is one, and does not wait for it.
  func launch() throws {
    guard server == nil else { return }
    let (near, far): (Channel, Channel) = try Channel.pair()
    // The far end is closed here on return, so that the process's death closes the channel.
    defer { withExtendedLifetime(far) {} }
    // The runtime's own report of a crash is slow to make, and would bury the message of a trap.
    let process: ChildProcess = try ChildProcess(
      tool, arguments: [PreviewServer.argument], environment: ["SWIFT_BACKTRACE": "enable=no"],
      streams: .connected(through: far.descriptor))
    server = (process, near)
    try ask(load)
  }

  /// The previews that the process found. This is the first thing to ask.
  func origins() throws -> [PreviewOrigin] {
    try launch()
    return try readReply().reply.sources
  }

  /// The columns that the view of a batch reads. This may be asked first, in place of ``origins()``.
  func rowKeys() throws -> RowKeys {
    try launch()
    do {
      guard let keys = try readReply().reply.rowKeys else {
        throw Failure("the view is not in them")
      }
      return keys
    } catch {
      throw Failure("cannot load the compiled sources: \(error)")
    }
  }

  func names(in source: PreviewOrigin) throws -> [String?] {
    try exchange(.names(source: source)).reply.names
  }

  func draw(_ previews: [PlannedPreview]) throws -> Data {
    try exchange(.draw(pages: previews.map(\.page))).picture
  }

  /// Sends a request, whose answer ``collect()`` gives.
  func ask(_ request: PreviewRequest) throws {
    try launch()
    unanswered.append(request)
    if unanswered.count == 1 { startClock() }
    let message: Data = try JSONEncoder().encode(request)
    // A process that has died is found out when its answer is read.
    try? server?.channel.send(message)
  }

  /// Waits for one answer. It is nil if the process has only finished starting.
  func collect() throws -> Picture? {
    let (reply, picture): (PreviewReply, Data) = try readReply()
    return unanswered.isEmpty ? (picture, reply.warnings) : nil
  }

  /// Has the process run a preview for a window. The channel is the caller's from then on.
  func show(_ preview: PlannedPreview) throws -> (channel: Channel, size: CGSize) {
    let reply: PreviewReply = try exchange(.show(page: preview.page)).reply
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

  private func startClock() {
    let shares: Int = if case .draw(let pages)? = unanswered.first { pages.count } else { 1 }
    deadline = .now + .seconds(min(timeout * Double(shares), 1e9))
  }

  private func exchange(_ request: PreviewRequest) throws -> (reply: PreviewReply, picture: Data) {
    try ask(request)
    while unanswered.count > 1 { _ = try readReply() }
    return try readReply()
  }

  private func readReply() throws -> (reply: PreviewReply, picture: Data) {
    guard let (process, channel) = server, !unanswered.isEmpty else {
      throw Failure("there is no process to run it")
    }
    let request: PreviewRequest = unanswered.removeFirst()
    defer { startClock() }
    do {
      let reply: PreviewReply = try JSONDecoder().decode(
        PreviewReply.self, from: channel.receive(by: deadline))
      if let failure = reply.failure {
        if case .load = request { (server, unanswered) = (nil, []) }
        // A warning often tells the cause, such as a missing image.
        throw Failure(([failure] + reply.warnings).joined(separator: "; also, "))
      }
      guard request.makesPicture else { return (reply, Data()) }
      // The picture is ready, however long its reply was left waiting.
      startClock()
      return (reply, try channel.receive(by: deadline))
    } catch let interruption as Channel.Interruption {
      (server, unanswered) = (nil, [])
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
