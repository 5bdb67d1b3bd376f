private let mainQueueKey: DispatchSpecificKey<Bool> = {
  let key: DispatchSpecificKey<Bool> = DispatchSpecificKey()
  DispatchQueue.main.setSpecific(key: key, value: true)
  return key
}()

/// A program that has called `dispatchMain` serves the main queue from other threads.
var isOnMainQueue: Bool { DispatchQueue.getSpecific(key: mainQueueKey) ?? Thread.isMainThread }

/// Runs `work` now if this is the main queue, and else there soon, under the present transaction.
func onMainQueue(_ work: @escaping () -> Void) {
  if isOnMainQueue { return work() }
  nonisolated(unsafe) let work: () -> Void = work
  let transaction: Transaction = .current
  DispatchQueue.main.async { withTransaction(transaction, work) }
}
