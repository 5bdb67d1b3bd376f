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
    var rest: Data = withUnsafeBytes(of: message.count) { Data($0) } + message
    while !rest.isEmpty {
      let sent: Int = rest.withUnsafeBytes {
        Glibc.send(descriptor, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL))
      }
      guard sent > 0 || errno == EINTR else { throw .closed }
      rest = rest.dropFirst(max(sent, 0))
    }
  }

  func receive(by deadline: ContinuousClock.Instant? = nil) throws(Interruption) -> Data {
    let length: Int = try read(MemoryLayout<Int>.size, by: deadline).withUnsafeBytes {
      $0.loadUnaligned(as: Int.self)
    }
    return try read(length, by: deadline)
  }

  /// Returns once the other end has gone.
  func waitUntilClosed() {
    var watch: pollfd = pollfd(fd: descriptor, events: 0, revents: 0)
    while poll(&watch, 1, -1) < 0 {}
  }

  private func read(_ count: Int, by deadline: ContinuousClock.Instant?) throws(Interruption)
    -> Data
  {
    var data: Data = Data()
    var buffer: [UInt8] = Array(repeating: 0, count: max(0, min(count, 1 << 16)))
    while data.count < count {
      let left: Double = deadline.map { ($0 - .now) / .milliseconds(1) } ?? .infinity
      guard left > 0 else { throw .timedOut }
      var watch: pollfd = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
      guard poll(&watch, 1, Int32(min(left.rounded(.up), 60_000))) > 0 else { continue }
      let got: Int = Glibc.read(descriptor, &buffer, min(buffer.count, count - data.count))
      guard got > 0 else { throw .closed }
      data.append(contentsOf: buffer[..<got])
    }
    return data
  }
}
