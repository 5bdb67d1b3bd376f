import Foundation

/// Runs the compiler and other tools to their end. None of them, nor anything that they start,
/// outlives the time limit or this process.
struct ToolRunner {
  struct Result {
    let status: Int32
    let output: Data
    let errors: String

    var succeeded: Bool { status == 0 }
    var text: String { String(decoding: output, as: UTF8.self) }
  }

  /// The supervisor's exit status when there is no such program.
  private static let cannotRun: Int32 = 127

  private let supervisor: String
  private let timeout: Double
  private let deadline: Deadline

  /// - Parameter timeout: The seconds from now within which every run must end.
  init(supervisor: String, timeout: Double) {
    self.supervisor = supervisor
    self.timeout = timeout
    deadline = Deadline(afterSeconds: timeout)
  }

  /// The share of the time limit that has passed, from 0 to 1.
  var elapsedShare: Double { 1 - deadline.secondsLeft / min(timeout, 1e9) }

  func run(_ program: String, _ arguments: [String]) throws(Failure) -> Result {
    try run(program, sideBySide: [arguments])[0]
  }

  /// Runs `program` once for each list of arguments, all at the same time.
  func run(_ program: String, sideBySide lists: [[String]], environment: [String: String] = [:])
    throws(Failure) -> [Result]
  {
    var processes: [ChildProcess] = []
    var streams: [Channel] = []
    // SIGKILL would leave the supervisor no time to stop what it started.
    defer { for process in processes { process.stop(with: SIGTERM) } }
    for arguments in lists {
      let output = try Channel.pair()
      let errors = try Channel.pair()
      processes.append(
        try ChildProcess(
          supervisor, arguments: [program] + arguments, environment: environment,
          streams: .captured(output: output.1.descriptor, errors: errors.1.descriptor)))
      streams += [output.0, errors.0]
      withExtendedLifetime((output, errors)) {}
    }
    let contents = try readToEnd(streams)
    let results = processes.indices.map { index in
      let status: Int32 =
        if case .exited(let status) = processes[index].wait() { status } else { -1 }
      return Result(
        status: status, output: Data(contents[2 * index]),
        errors: String(decoding: contents[2 * index + 1], as: UTF8.self))
    }
    if let missing = results.first(where: { $0.status == Self.cannotRun }) {
      throw Failure(
        "\(missing.errors.trimmingCharacters(in: .newlines)); Easel needs Swift's compiler on the PATH, as `easel doctor` explains"
      )
    }
    return results
  }

  private func readToEnd(_ streams: [Channel]) throws(Failure) -> [[UInt8]] {
    var contents = [[UInt8]](repeating: [], count: streams.count)
    var watches = streams.map { pollfd(fd: $0.descriptor, events: Int16(POLLIN), revents: 0) }
    while watches.contains(where: { $0.fd >= 0 }) {
      guard deadline.secondsLeft > 0, deadline.wait(for: &watches) else {
        let seconds = String(format: "%g", timeout)
        throw Failure(
          "compiling did not finish in \(seconds) s; if it needs longer, raise --compile-timeout")
      }
      for index in watches.indices where watches[index].revents != 0 {
        let bytes = streams[index].readAvailable()
        contents[index] += bytes
        if bytes.isEmpty { watches[index].fd = -1 }
      }
    }
    return contents
  }
}
