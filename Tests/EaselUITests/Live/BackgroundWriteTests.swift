import EaselTesting
import Testing

@MainActor @Suite struct BackgroundWriteTests {
  private final class Store: ObservableObject, @unchecked Sendable {
    @Published var names: [String] = []
  }

  private struct StoreReader: View {
    @ObservedObject var store: Store

    var body: some View { Text(store.names.last ?? "") }
  }

  /// Writes arrays from several threads while the main one reads, which without a lock frees one twice.
  private func race(_ tester: ViewTester, write: @escaping @Sendable ([String]) -> Void)
    async throws
  {
    Thread.detachNewThread {
      DispatchQueue.concurrentPerform(iterations: 4) { thread in
        for count in 0..<2000 { write(["\(thread) \(count)"]) }
      }
      write(["last"])
    }
    try await tester.wait(timeout: .seconds(30)) { tester.labels == ["last"] }
  }

  @Test func stateShowsTheLastWrite() async throws {
    let captured = Model<Binding<[String]>?>(nil)
    let tester = run {
      WithState([String]()) { names in
        Text(names.wrappedValue.last ?? "").onAppear { captured.value = names }
      }
    }
    let names = try #require(captured.value)
    try await race(tester) { names.wrappedValue = $0 }
    #expect(names.wrappedValue == ["last"])
  }

  @Test func aPublishedPropertyShowsTheLastWrite() async throws {
    let store = Store()
    try await race(run { StoreReader(store: store) }) { store.names = $0 }
    #expect(store.names == ["last"])
  }
}
