extension NotificationCenter {
  /// Sends each notification of one name.
  public struct Publisher: EaselCombine.Publisher {
    public typealias Failure = Never

    public let center: NotificationCenter
    public let name: Notification.Name
    public let object: AnyObject?

    public func _subscribe(_ receive: @escaping (Notification) -> Void) -> AnyCancellable {
      nonisolated(unsafe) let receive: (Notification) -> Void = receive
      let observer = center.addObserver(
        forName: name, object: object, queue: nil
      ) { receive($0) }
      return AnyCancellable { [center] in center.removeObserver(observer) }
    }
  }

  public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
    Publisher(center: self, name: name, object: object)
  }
}
