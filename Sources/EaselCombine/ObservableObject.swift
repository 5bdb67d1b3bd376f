import Synchronization

/// An object that says when it is about to change, as each of its ``Published`` properties does.
public protocol ObservableObject: AnyObject {
  var objectWillChange: ObservableObjectPublisher { get }
}

extension ObservableObject {
  /// The publisher that the object's published properties share.
  public var objectWillChange: ObservableObjectPublisher {
    let relays = sequence(first: Mirror(reflecting: self), next: \.superclassMirror)
      .flatMap(\.children).compactMap { ($0.value as? any PublishedProperty)?.relay }
    // An object with no such property has nowhere of its own to keep a publisher.
    let shared =
      relays.first?.publisher ?? ChangeRelay.publisher(for: self)
    for relay in relays { relay.publisher = shared }
    return shared
  }
}

/// A property of an ``ObservableObject`` whose changes the object announces.
@propertyWrapper
public struct Published<Value>: PublishedProperty {
  /// A reference, so that a subscriber may read the property while it is being set.
  fileprivate final class Cell: ChangeRelay {
    let stored: Locked<Value>
    let values: PassthroughSubject<Value, Never> = PassthroughSubject()

    init(_ value: Value) { stored = Locked(value) }
  }

  private let cell: Cell

  public init(wrappedValue: Value) { cell = Cell(wrappedValue) }
  public init(initialValue: Value) { cell = Cell(initialValue) }

  fileprivate var relay: ChangeRelay { cell }

  public var wrappedValue: Value {
    get { cell.stored.value }
    nonmutating set {
      cell.publisher.send()
      cell.values.send(newValue)
      cell.stored.value = newValue
      if !Thread.isMainThread { cell.publisher.backgroundWrites.send() }
    }
  }

  /// Sends the property's value at once, and each new one just before it is set.
  public struct Publisher: EaselCombine.Publisher {
    public typealias Failure = Never

    fileprivate let cell: Cell

    public func _subscribe(_ receive: @escaping (Value) -> Void) -> AnyCancellable {
      defer { receive(cell.stored.value) }
      return cell.values._subscribe(receive)
    }
  }

  public var projectedValue: Publisher { Publisher(cell: cell) }
}

private protocol PublishedProperty {
  var relay: ChangeRelay { get }
}

private class ChangeRelay {
  private struct DetachedPublisher: @unchecked Sendable {
    weak var owner: AnyObject?
    let publisher: ObservableObjectPublisher
  }

  private static let detached: Mutex<[DetachedPublisher]> = Mutex([])

  var publisher: ObservableObjectPublisher = ObservableObjectPublisher()

  static func publisher(for owner: AnyObject) -> ObservableObjectPublisher {
    let fresh = DetachedPublisher(owner: owner, publisher: ObservableObjectPublisher())
    return detached.withLock { detached in
      detached.removeAll { $0.owner == nil }
      if let known = detached.first(where: { $0.owner === fresh.owner }) { return known.publisher }
      detached.append(fresh)
      return fresh.publisher
    }
  }
}
