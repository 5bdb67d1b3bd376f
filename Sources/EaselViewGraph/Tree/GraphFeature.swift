/// State that one feature, such as the focus, keeps for a whole tree. `graph[TheFeature.self]` makes it
/// when it is first needed.
package protocol GraphFeature: AnyObject {
  init()

  /// Called when the tree has been updated and placed.
  func passDidEnd()
  /// Called before the actions of the views, such as those of `onChange`.
  func actionsWillRun()
  func graphDidClose()
}

extension GraphFeature {
  package func passDidEnd() {}
  package func actionsWillRun() {}
  package func graphDidClose() {}
}
