/// A source of values over time. This is the part of Combine that views use; nothing here fails.
public protocol Publisher<Output, Failure> {
  associatedtype Output
  associatedtype Failure: Error

  func _subscribe(_ receive: @escaping (Output) -> Void) -> AnyCancellable
}

extension Publisher {
  /// Calls `receiveValue` with each value, for as long as the result is kept.
  public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
    _subscribe(receiveValue)
  }

  public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root)
    -> AnyCancellable
  {
    sink { object[keyPath: keyPath] = $0 }
  }

  public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(self) }

  public func compactMap<T>(_ transform: @escaping (Output) -> T?) -> AnyPublisher<T, Failure> {
    AnyPublisher { receive in _subscribe { transform($0).map(receive) } }
  }

  public func map<T>(_ transform: @escaping (Output) -> T) -> AnyPublisher<T, Failure> {
    compactMap { .some(transform($0)) }
  }

  public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
    compactMap { isIncluded($0) ? .some($0) : .none }
  }

  public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
    AnyPublisher { receive in
      var left = count
      return _subscribe { if left > 0 { left -= 1 } else { receive($0) } }
    }
  }

  public func removeDuplicates() -> AnyPublisher<Output, Failure> where Output: Equatable {
    AnyPublisher { receive in
      var last: Output?
      return _subscribe { value in
        guard last != .some(value) else { return }
        last = value
        receive(value)
      }
    }
  }

  public func receive(on scheduler: DispatchQueue) -> AnyPublisher<Output, Failure> {
    delivering { scheduler.async(execute: $0) }
  }

  public func receive(on scheduler: RunLoop) -> AnyPublisher<Output, Failure> {
    delivering { scheduler.perform($0) }
  }

  private func delivering(_ schedule: @escaping (@escaping @Sendable () -> Void) -> Void)
    -> AnyPublisher<Output, Failure>
  {
    AnyPublisher { receive in
      _subscribe { value in
        nonisolated(unsafe) let deliver: () -> Void = { receive(value) }
        schedule { deliver() }
      }
    }
  }
}

/// A publisher whose type is hidden.
public struct AnyPublisher<Output, Failure: Error>: Publisher {
  private let subscribe: (@escaping (Output) -> Void) -> AnyCancellable

  public init<P: Publisher<Output, Failure>>(_ publisher: P) { subscribe = publisher._subscribe }

  init(subscribe: @escaping (@escaping (Output) -> Void) -> AnyCancellable) {
    self.subscribe = subscribe
  }

  public func _subscribe(_ receive: @escaping (Output) -> Void) -> AnyCancellable {
    subscribe(receive)
  }
}

/// Sends one value to each subscriber.
public struct Just<Output>: Publisher {
  public typealias Failure = Never

  public let output: Output

  public init(_ output: Output) { self.output = output }

  public func _subscribe(_ receive: @escaping (Output) -> Void) -> AnyCancellable {
    receive(output)
    return AnyCancellable {}
  }
}
