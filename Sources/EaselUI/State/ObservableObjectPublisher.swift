import Synchronization

/// Tells its subscribers that an object is about to change.
public final class ObservableObjectPublisher: @unchecked Sendable {
  private struct Subscriber: @unchecked Sendable {
    let id: UUID = UUID()
    let receive: () -> Void
  }

  private let subscribers: Mutex<[Subscriber]> = Mutex([])

  public init() {}

  public func send() { for subscriber in subscribers.withLock({ $0 }) { subscriber.receive() } }

  /// Calls `receiveValue` before each change, for as long as the result is kept.
  public func sink(receiveValue: @escaping () -> Void) -> AnyCancellable {
    let subscriber: Subscriber = Subscriber(receive: receiveValue)
    subscribers.withLock { $0.append(subscriber) }
    return AnyCancellable { [weak self] in
      self?.subscribers.withLock { $0.removeAll { $0.id == subscriber.id } }
    }
  }
}

/// Ends a subscription when it is cancelled or released.
public final class AnyCancellable: Hashable {
  private var action: (() -> Void)?

  public init(_ cancel: @escaping () -> Void) { action = cancel }

  deinit { cancel() }

  public func cancel() { action.take()?() }

  public func store(in set: inout Set<AnyCancellable>) { set.insert(self) }

  public static func == (lhs: AnyCancellable, rhs: AnyCancellable) -> Bool { lhs === rhs }

  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
