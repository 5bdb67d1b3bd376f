/// One update and one placement of the tree.
package struct Pass {
  package var number: Int = 0
  /// Whether it is only for the sake of time having gone by.
  package var isTick: Bool = false
  /// Whether every body is evaluated, changed or not.
  package var evaluatesAllBodies: Bool = false
  package var isTooDeep: Bool = false
  /// Before any view has altered it.
  package var transaction: Transaction = Transaction()
}
