/// Closes the presentation that a view is in. Outside one, it does nothing.
public struct DismissAction {
  nonisolated(unsafe) static let outside: DismissAction = DismissAction(isPresented: false) {}

  let action: () -> Void
  /// Made once, since a new binding at each reading would look like a change.
  let mode: Binding<PresentationMode>

  init(isPresented: Bool = true, action: @escaping () -> Void) {
    self.action = action
    mode = .constant(PresentationMode(isPresented: isPresented, action: action))
  }

  public func callAsFunction() { action() }
}

/// The older way to `dismiss`.
public struct PresentationMode {
  public let isPresented: Bool
  let action: () -> Void

  public mutating func dismiss() { action() }
}

extension EnvironmentValues {
  public var dismiss: DismissAction { dismissAction }

  /// Whether the view is in a sheet or another presentation.
  public var isPresented: Bool { isInPresentation }

  public var presentationMode: Binding<PresentationMode> {
    dismiss.mode
  }

}

private enum IsInPresentationKey: EnvironmentKey, ScreenLocal {
  static var defaultValue: Bool { false }
}

extension EnvironmentValues {
  var isInPresentation: Bool {
    get { self[IsInPresentationKey.self] }
    set { self[IsInPresentationKey.self] = newValue }
  }
}

private enum DismissActionKey: EnvironmentKey, ScreenLocal {
  static var defaultValue: DismissAction { .outside }
}

extension EnvironmentValues {
  var dismissAction: DismissAction {
    get { self[DismissActionKey.self] }
    set { self[DismissActionKey.self] = newValue }
  }
}
