import Foundation

/// A running program, which is killed if it is still running when this object goes.
final class ChildProcess {
  enum Streams {
    /// Both outputs go to a file.
    case logged(to: String)
    /// Both outputs go to standard error, and the program gets this descriptor as its number 3.
    case connected(through: Int32)
  }

  enum Ending: Equatable {
    case exited(Int32)
    case signalled(Int32)
  }

  static let channelDescriptor: Int32 = 3

  private let id: pid_t
  private var ending: Ending?

  /// Starts `program`, which is a path or a name to look for on the PATH. It has no standard input.
  init(
    _ program: String, arguments: [String], environment extra: [String: String] = [:],
    streams: Streams
  ) throws(Failure) {
    var actions: posix_spawn_file_actions_t = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    switch streams {
    case .logged(let path):
      posix_spawn_file_actions_addopen(
        &actions, STDERR_FILENO, path, O_WRONLY | O_CREAT | O_TRUNC, 0o600)
    case .connected(let descriptor):
      posix_spawn_file_actions_adddup2(&actions, descriptor, Self.channelDescriptor)
    }
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO)

    let environment: [String: String] = ProcessInfo.processInfo.environment.merging(extra) { $1 }
    let words: [UnsafeMutablePointer<CChar>?] = ([program] + arguments).map { strdup($0) } + [nil]
    let variables: [UnsafeMutablePointer<CChar>?] =
      environment.map { strdup("\($0)=\($1)") } + [nil]
    defer { for string in words + variables { free(string) } }
    var id: pid_t = 0
    let status: Int32 = posix_spawnp(&id, program, &actions, nil, words, variables)
    guard status == 0 else {
      throw Failure("cannot run \(program): \(String(cString: strerror(status)))")
    }
    self.id = id
  }

  /// Tearing a process down takes milliseconds, which a command that is about to exit need not wait for.
  deinit {
    guard ending == nil else { return }
    kill(id, SIGKILL)
    DispatchQueue.global().async { [id] in waitpid(id, nil, 0) }
  }

  func wait() -> Ending {
    if let ending { return ending }
    var status: Int32 = 0
    while waitpid(id, &status, 0) < 0 && errno == EINTR {}
    let result: Ending =
      status & 0x7F == 0 ? .exited(status >> 8 & 0xFF) : .signalled(status & 0x7F)
    ending = result
    return result
  }

  /// Kills the program unless it has ended, and says how it did end.
  @discardableResult
  func stop() -> Ending {
    if ending == nil { kill(id, SIGKILL) }
    return wait()
  }
}
