import EaselArguments
import EaselDrawing
import EaselExport
import EaselFoundationOverrides
import EaselWindow

/// The moment, or the stretch of time, that `easel render` draws.
struct Timing {
  static let time: Option = Option(
    "--time", value: "SECONDS|settled",
    help: "the moment to draw (default: settled for a project, else 0)")
  static let fullHeight: Option = Option(
    "--full-height", help: "make the screen tall enough for all that scrolls on it")
  static let duration: Option = Option(
    "--duration", value: "SECONDS", help: "write a gif, mp4, png, webp or {#} frames this long")
  private static let rate: Option = Option(
    "--frame-rate", value: "N", help: "frames a second, with --duration (default: 30)")

  private static let sourceDate: Date? = ProcessInfo.processInfo.environment["SOURCE_DATE_EPOCH"]
    .flatMap(Double.init(positive:)).map(Date.init(timeIntervalSince1970:))

  static let stillOptions: [Option] = [fullHeight, time]
  static let animationOptions: [Option] = [duration, rate]

  private let screen: ScreenOptions
  private let steps: [Step]
  private let duration: Double?
  private let rate: Int
  /// Where the frames of an animation go.
  var sender: AnimationSender?

  init(_ arguments: Arguments, isProject: Bool) throws(UsageError) {
    let given: ScreenOptions.Time? =
      try arguments.value(
        of: Self.time, expected: "settled, or a number of seconds from 0 to 1,000,000"
      ) {
        $0.lowercased() == "settled"
          ? .settled : Double($0).flatMap { 0...1e6 ~= $0 ? .seconds($0) : nil }
      }
    // An animated file is there to show the animations that settling would skip.
    let settles = isProject && !arguments.has(Self.duration)
    screen = ScreenOptions(
      time: given ?? (settles ? .settled : .seconds(0)),
      isFullHeight: arguments.has(Self.fullHeight))
    steps = try Step.all(in: arguments)
    rate =
      try arguments.value(of: Self.rate, expected: "a whole number from 1 to 120") {
        Int($0).flatMap { FrameSchedule.rates ~= $0 ? $0 : nil }
      } ?? 30
    duration = try arguments.value(
      of: Self.duration, expected: "a number of seconds above 0, up to 3,600"
    ) {
      Double(positive: $0).flatMap { $0 <= FrameSchedule.longestDuration ? $0 : nil }
    }
    guard duration != nil || !arguments.has(Self.rate) else {
      throw UsageError("--frame-rate needs --duration")
    }
  }

  var isAnimated: Bool { duration != nil }

  /// The clock starts at the present date, or at `SOURCE_DATE_EPOCH` for a picture that can be made again.
  var clock: LiveView.Time {
    .virtual(
      from: fixedDate ?? Self.sourceDate ?? Date(),
      frames: duration != nil || !steps.isEmpty)
  }

  /// An animation goes to ``sender``, and gives no bytes here.
  ///
  /// - Parameter inspect: Shown each frame that goes into the file.
  @MainActor
  func file(
    of views: [LiveView], encoding: Encoding,
    inspect: (LiveView, Drawing) throws -> Void = { _, _ in }
  ) throws
    -> Data
  {
    defer { for view in views { view.close() } }
    try views.forEach(prepare)
    guard let duration, let sender, let view = views.first else {
      return try encoding.file(of: views.map { try frame(of: $0, at: $0.now, inspect: inspect) })
    }
    let start = view.now
    try sender.send(duration: duration, rate: rate, encoding: encoding) {
      try frame(of: view, at: start + $0, inspect: inspect)
    }
    return Data()
  }

  /// Draws the view's one frame, and ends its life.
  @MainActor
  func still(of view: LiveView, inspect: (LiveView, Drawing) throws -> Void) throws -> Drawing {
    defer { view.close() }
    try prepare(view)
    return try frame(of: view, at: view.now, inspect: inspect)
  }

  @MainActor
  private func prepare(_ view: LiveView) throws {
    try waitForTasks(of: view)
    try screen.prepare(view, pause: RunLoop.drainMain)
    for step in steps {
      try step.perform(on: view)
      try waitForTasks(of: view)
      try view.settle(pause: RunLoop.drainMain)
      if screen.isFullHeight { try view.expandToFullHeight() }
    }
  }

  @MainActor
  private func frame(
    of view: LiveView, at time: Double, inspect: (LiveView, Drawing) throws -> Void
  )
    throws -> Drawing
  {
    // Work that is already due on the main queue is done on the way.
    try view.advance(to: time, pause: RunLoop.drainMain)
    let drawing = try view.draw()
    try inspect(view, drawing)
    return drawing
  }

  /// A task that waits runs on real time, so it is given a moment in which to finish.
  @MainActor
  private func waitForTasks(of view: LiveView) throws {
    try view.layOut()
    let timeout = screen.time == .settled ? LiveView.settlingTimeout : .milliseconds(200)
    let deadline = ContinuousClock.now + timeout
    while view.hasRunningTasks && .now < deadline {
      try view.perform(RunLoop.drainMain)
      usleep(500)
    }
  }
}
