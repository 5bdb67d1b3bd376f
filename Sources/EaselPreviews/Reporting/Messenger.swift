/// Takes what long work has to tell the user on its way.
package protocol Messenger: Sendable {
  /// Says what is being done now. An empty message takes the last one away.
  func progress(_ message: String)
  func warning(_ message: String, about subject: String?)
  func error(_ message: String)
  /// Passes on what another program said.
  func relay(_ text: String)
}
