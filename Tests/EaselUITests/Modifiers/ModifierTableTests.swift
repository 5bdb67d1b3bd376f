import EaselTesting
import Testing

/// Every public modifier, and each of its parameters, changes the picture or the behaviour, or
/// warns, or is listed in docs/compatibility.md.
@MainActor @Suite struct ModifierTableTests {
  @Test func everyModifierHasARowOrIsListed() throws {
    let inert = try InertList()
    let declared = try PublicModifier.all().filter { !inert.parametersToVary(of: $0).isEmpty }
    let overloads = Dictionary(grouping: declared, by: \.signature).mapValues(\.count)
    let rows = Dictionary(grouping: ModifierTable.all, by: \.signature).mapValues(\.count)
    for signature in Set(overloads.keys).union(rows.keys).sorted() {
      let needed = overloads[signature, default: 0]
      let present = rows[signature, default: 0]
      #expect(present == needed, "\(signature) needs one row for each overload that is not listed")
    }
  }

  @Test func everyParameterChangesTheOutcome() async throws {
    let inert = try InertList()
    let declared = Dictionary(grouping: try PublicModifier.all(), by: \.signature)
    for row in ModifierTable.all {
      await Task.yield()
      do {
        let modifier = try #require(declared[row.signature]?.first, "\(row.signature)")
        let usual = try await row.outcome(varying: nil)
        let isRepeatable = try await row.outcome(varying: nil) == usual
        #expect(isRepeatable, "\(row.signature) differs from run to run")
        for index in inert.parametersToVary(of: modifier) {
          let isChanged = try await row.outcome(varying: index) != usual
          #expect(isChanged, "parameter \(index) of \(row.signature) changes nothing")
        }
      } catch {
        Issue.record(error, "\(row.signature)")
      }
    }
  }

  @Test func theScanReadsLabelsAndOwners() {
    let source = """
      nonisolated extension View {
        @_disfavoredOverload public func a<T: P<Int>>(
          _ x: (Int, Int) -> T, for type: T.Type = T.self,
          @ViewBuilder content: () -> Pair<A, B> = { f(1, 2) }
        ) -> some View { self }
        public func _hidden() {}
        func unpublished() {}
      }
      extension Text.Case {
        public func other() {}
      }
      public struct Font: Hashable {
        public static func b() -> Font { Font() }
      }
      """
    let found = PublicModifier.declared(in: source)
    #expect(found.map(\.signature) == ["a(_:for:content:)", "Font.b()"])
    #expect(found.first?.parameters.map(\.isMetatype) == [false, true, false])
  }
}
