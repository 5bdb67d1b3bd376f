import EaselWindow
import Synchronization

/// Passes a window's events to whichever view is in it, without the main thread, which may be
/// waiting for the compiler.
final class EventRelay: Sendable {
  /// What is meant for the command and not for the view.
  enum Request: Sendable {
    case close
    case turnPage(by: Int)
  }

  private struct State {
    var target: @Sendable ([WindowEvent]) -> Void = { _ in }
    var handler: @MainActor (Request) -> Void = { _ in }
    var size: WindowEvent?
  }

  private let state: Mutex<State> = Mutex(State())

  func onMainQueue(_ handler: @escaping @MainActor (Request) -> Void) {
    state.withLock { $0.handler = handler }
  }

  /// The new target is told the window's size, once there is one.
  func connect(_ target: @escaping @Sendable ([WindowEvent]) -> Void) {
    state.withLock {
      $0.target = target
      if let size = $0.size { target([size]) }
    }
  }

  func pass(_ events: [WindowEvent]) {
    state.withLock { state in
      for event in events {
        if case .resized = event { state.size = event }
        if let request = Self.request(in: event) {
          DispatchQueue.main.async { [handler = state.handler] in handler(request) }
        }
      }
      state.target(events)
    }
  }

  private static func request(in event: WindowEvent) -> Request? {
    switch event {
    case .closeRequested: return .close
    case .input(.key(let key, _, EventModifiers.command.rawValue, KeyPress.Phases.down.rawValue)):
      let steps: [Character?: Int] = [
        KeyEquivalent.pageDown.character: 1, KeyEquivalent.pageUp.character: -1,
      ]
      return steps[key.first].map(Request.turnPage)
    default: return nil
    }
  }
}
