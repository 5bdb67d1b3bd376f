import Foundation

/// One end of a connection between two processes, which carries whole messages.
final class Channel: Sendable {
  enum Interruption: Error {
    case closed
    case timedOut
  }

  let descriptor: Int32

  /// Takes over an open socket.
  init(descriptor: Int32) { self.descriptor = descriptor }

  deinit { close(descriptor) }

  static func pair() throws(Failure) -> (Channel, Channel) {
    var ends: [Int32] = [0, 0]
    guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) == 0
    else {
      throw Failure("cannot make a socket: \(String(cString: strerror(errno)))")
    }
    return (Channel(descriptor: ends[0]), Channel(descriptor: ends[1]))
  }

  func send(_ message: Data) throws(Interruption) {
    let whole: [UInt8] = withUnsafeBytes(of: message.count, Array.init) + message
    guard whole.withUnsafeBytes({ (try? write($0)) != nil }) else { throw .closed }
  }

  func receive(by deadline: ContinuousClock.Instant? = nil) throws -> Data {
    var length: Int = 0
    try withUnsafeMutableBytes(of: &length) { try read(into: $0, by: deadline) }
    guard 0...1 << 34 ~= length else { throw Interruption.closed }
    var message: Data = Data(count: length)
    try message.withUnsafeMutableBytes { try read(into: $0, by: deadline) }
    return message
  }

  /// Returns once the other end has gone.
  func waitUntilClosed() {
    var watch: pollfd = pollfd(fd: descriptor, events: 0, revents: 0)
    while poll(&watch, 1, -1) < 0 {}
  }

  /// Sends bare bytes, whose length the other end already knows.
  func write(_ bytes: UnsafeRawBufferPointer) throws(Interruption) {
    var done: Int = 0
    while let start = bytes.baseAddress, done < bytes.count {
      let sent: Int = Glibc.send(descriptor, start + done, bytes.count - done, Int32(MSG_NOSIGNAL))
      guard sent > 0 || errno == EINTR else { throw .closed }
      done += max(sent, 0)
    }
  }

  func read(into bytes: UnsafeMutableRawBufferPointer, by deadline: ContinuousClock.Instant? = nil)
    throws(Interruption)
  {
    var done: Int = 0
    while let start = bytes.baseAddress, done < bytes.count {
      if let left = deadline.map({ ($0 - .now) / .milliseconds(1) }) {
        var watch: pollfd = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
        guard poll(&watch, 1, Int32(min(max(left.rounded(.up), 0), 60_000))) > 0 else {
          if left > 0 { continue } else { throw .timedOut }
        }
      }
      let got: Int = Glibc.read(descriptor, start + done, bytes.count - done)
      guard got > 0 || (got < 0 && errno == EINTR) else { throw .closed }
      done += max(got, 0)
    }
  }
}
