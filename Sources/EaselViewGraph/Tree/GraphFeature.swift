/// State that one feature, such as the focus, keeps for a whole tree. `graph[TheFeature.self]` makes it
/// when it is first needed.
package protocol GraphFeature: AnyObject {
  init()

  /// Called when the tree has been updated and placed.
  func passDidEnd()
  /// Called after a pass, before any action. Gives whether it changed what the tree needs another pass for.
  func adjustLayout() -> Bool
  /// Called before the actions of the views, such as those of `onChange`.
  func actionsWillRun()
  /// - Parameter isSettled: Whether they have left nothing for another pass to do.
  func actionsDidRun(isSettled: Bool)
  func graphDidClose()
}

extension GraphFeature {
  package func passDidEnd() {}
  package func adjustLayout() -> Bool { false }
  package func actionsWillRun() {}
  package func actionsDidRun(isSettled: Bool) {}
  package func graphDidClose() {}
}
