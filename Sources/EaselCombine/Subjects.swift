import Synchronization

/// Sends each value that it is given to its subscribers.
public final class PassthroughSubject<Output, Failure: Error>: Publisher, @unchecked Sendable {
  private final class Subscriber: @unchecked Sendable {
    let receive: (Output) -> Void

    init(_ receive: @escaping (Output) -> Void) { self.receive = receive }
  }

  private let subscribers: Mutex<[Subscriber]> = Mutex([])

  public init() {}

  public func send(_ input: Output) {
    for subscriber in subscribers.withLock({ $0 }) { subscriber.receive(input) }
  }

  public func send() where Output == Void { send(()) }

  public func _subscribe(_ receive: @escaping (Output) -> Void) -> AnyCancellable {
    let subscriber = Subscriber(receive)
    subscribers.withLock { $0.append(subscriber) }
    return AnyCancellable { [weak self] in
      self?.subscribers.withLock { $0.removeAll { $0 === subscriber } }
    }
  }
}

/// Holds a value, which it sends to each new subscriber and whenever it is set.
public final class CurrentValueSubject<Output, Failure: Error>: Publisher {
  private let changes: PassthroughSubject<Output, Failure> = PassthroughSubject()

  public var value: Output {
    didSet { changes.send(value) }
  }

  public init(_ value: Output) { self.value = value }

  public func send(_ input: Output) { value = input }

  public func _subscribe(_ receive: @escaping (Output) -> Void) -> AnyCancellable {
    defer { receive(value) }
    return changes._subscribe(receive)
  }
}

/// Tells its subscribers that an object is about to change.
public final class ObservableObjectPublisher: Publisher, Sendable {
  public typealias Failure = Never

  private let changes: PassthroughSubject<Void, Never> = PassthroughSubject()
  /// Sends after a write off the main thread, where a view may react before the value is stored.
  package let backgroundWrites: PassthroughSubject<Void, Never> = PassthroughSubject()

  public init() {}

  public func send() { changes.send() }

  /// Calls `receiveValue` before each change, for as long as the result is kept.
  public func sink(receiveValue: @escaping () -> Void) -> AnyCancellable {
    _subscribe { receiveValue() }
  }

  public func _subscribe(_ receive: @escaping (()) -> Void) -> AnyCancellable {
    changes._subscribe(receive)
  }
}
