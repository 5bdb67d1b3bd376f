import EaselTesting
import Testing

extension ContainerValues {
  fileprivate var rank: Int {
    get { self[Weight.self] }
    set { self[Weight.self] = newValue }
  }
}

private struct Pair: View {
  var body: some View {
    Text("b")
    Text("c")
  }
}

private enum Weight: _ViewTraitKey, LayoutValueKey, ContainerValueKey {
  static let defaultValue = 0
}

private struct Weighed: _VariadicView_MultiViewRoot {
  func body(children: _VariadicView.Children) -> some View {
    ForEach(children) { child in
      child
      Text("\(child[Weight.self]) \(child.id(as: String.self) ?? "none")")
    }
  }
}

private struct WidthByWeight: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    CGSize(width: subviews[0][Weight.self], height: 1)
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()
  ) {}
}

@MainActor @Suite struct SubviewTests {
  let diary = Diary()

  @Test func subviewsComeFromTuplesBodiesLoopsAndConditions() {
    let isShown = Model(false)
    let tester = run {
      Live {
        let content = Group {
          Text("a")
          Pair()
          if isShown.value { ForEach(["d", "e"], id: \.self) { Text($0) } }
        }
        Group(subviews: content) { all in
          all[all.count - 1]
          all[1..<all.count - 1]
          Text("\(all.count)")
        }
      }
    }
    #expect(tester.labels == ["c", "b", "3"])
    isShown.value = true
    #expect(tester.labels == ["e", "b", "c", "d", "5"])
  }

  @Test func aSubviewTakesTheEnvironmentOfItsPlaceAndThenItsOwn() {
    let content = Group {
      Rectangle()
      Group {
        Rectangle()
        Rectangle()
      }
      .foregroundStyle(.blue)
    }
    let pixels = HStack(spacing: 0) { ForEach(subviews: content) { $0.foregroundStyle(.red) } }
      .pixels(3, 1)
    #expect([pixels(0, 0), pixels(1, 0), pixels(2, 0)] == [red, blue, blue])
  }

  @Test func aSubviewKeepsItsStateAndAppearsOnce() throws {
    let tester = run {
      let content = WithState(0) { taps in Button("\(taps.wrappedValue)") { taps.wrappedValue += 1 }
      }
      ForEach(subviews: content.onAppear { diary.note("+") }) { $0.font(.title) }
    }
    try tester.tap("0")
    try tester.tap("1")
    #expect(tester.labels == ["2"] && diary.take() == ["+"])
  }

  @Test func sectionsHaveTheirPartsAndValues() {
    let content = Group {
      Text("loose").tag(7)
      Section {
        Text("a").containerValue(\.rank, 1)
        Text("b")
      } header: {
        Text("head")
      }
      .containerValue(\.rank, 2)
    }
    let tester = run {
      ForEach(sections: content) { section in
        Text("section \(section.containerValues.rank), \(section.footer.count)")
        section.header
        ForEach(section.content) {
          Text("\($0.containerValues.rank) \($0.containerValues.hasTag(7) ? "tagged" : "plain")")
        }
      }
    }
    #expect(
      tester.labels == ["section 0, 0", "0 tagged", "section 2, 0", "head", "1 plain", "2 plain"])
  }

  @Test func aVariadicRootReadsTraitsAndIdentifiers() {
    let tester = run {
      _VariadicView.Tree(Weighed()) {
        Text("a")._trait(Weight.self, 3)
        Text("b").id("second")
      }
    }
    #expect(tester.labels == ["a", "3 none", "b", "0 second"])
  }

  @Test func theInnermostLayoutValueCounts() {
    let view = WidthByWeight {
      Color.red.layoutValue(key: Weight.self, value: 30).layoutValue(key: Weight.self, value: 90)
    }
    #expect(view.size(offered: nil, nil).width == 30)
  }

  @Test func rowsAreTaggedByTheInnermostForEach() throws {
    let selection = Model("a1")
    let tester = run {
      Picker("Size", selection: selection.binding) {
        ForEach(["a", "b"], id: \.self) { group in
          ForEach([group + "1", group + "2"], id: \.self) { Text($0).id("view " + $0) }
        }
      }
      .pickerStyle(.segmented)
    }
    try tester.tap("b2")
    #expect(selection.value == "b2")
  }
}
