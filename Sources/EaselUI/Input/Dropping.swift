/// Something that a dropped file can be taken as: its `URL`, its path, or its `Data`.
public protocol Transferable {
  init?(_droppedFile file: URL)
}

extension URL: Transferable {
  public init?(_droppedFile file: URL) { self = file }
}

extension String: Transferable {
  public init?(_droppedFile file: URL) { self = file.path }
}

extension Data: Transferable {
  public init?(_droppedFile file: URL) {
    do { try self.init(contentsOf: file) } catch {
      Diagnostics.warn("cannot read the dropped file \(file.path): \(error.localizedDescription)")
      return nil
    }
  }
}

nonisolated extension View {
  /// Takes files that are dropped on the view. `action` gives whether it used them.
  /// The desktop tells of a drag only when it ends, so `isTargeted` is never called.
  public func dropDestination<T: Transferable>(
    for payloadType: T.Type = T.self, action: @escaping (_ items: [T], _ location: CGPoint) -> Bool,
    isTargeted: @escaping (Bool) -> Void = { _ in }
  ) -> some View {
    responding(.drop { action($0.compactMap(T.init(_droppedFile:)), $1) })
  }
}
