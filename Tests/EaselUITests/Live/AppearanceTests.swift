import EaselTesting
import Testing

private nonisolated struct Row<Content: View>: View {
  let content: Content

  init(gap: CGFloat = 0, @ViewBuilder content: () -> Content) { self.content = content() }

  @MainActor var body: some View { HStack { content } }
}

extension Row: Layout, Animatable where Content == EmptyView {
  init(gap: CGFloat = 0) { self.init(gap: gap) { EmptyView() } }

  nonisolated func sizeThatFits(
    proposal: ProposedViewSize, subviews: LayoutSubviews, cache: inout ()
  ) -> CGSize { .zero }
  nonisolated func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: LayoutSubviews, cache: inout ()
  ) {}
}

@MainActor @Suite struct AppearanceTests {
  let diary = Diary()

  @Test func onChangeSeesWhatOnAppearSetsBeforeAnAnimation() {
    let tester = run {
      WithState((step: 0, other: 0)) { state in
        Text("\(state.wrappedValue.other)")
          .onAppear {
            state.wrappedValue.step = 1
            withAnimation { state.wrappedValue.other = 1 }
          }
          .onChange(of: state.wrappedValue.step) { diary.note("\($0) to \($1)") }
      }
    }
    #expect(tester.labels == ["1"] && diary.take() == ["0 to 1"])
  }

  @Test(arguments: [false, true]) func aNewViewAppearsBeforeTheOldOneDisappears(isInList: Bool) {
    let number = Model(1)
    let view = Live {
      let shown = number.value
      Text("\(shown)").onAppear { diary.note("+\(shown)") }.onDisappear { diary.note("-\(shown)") }
        .id(shown)
    }
    let tester = run { if isInList { List { view } } else { view } }
    #expect(tester.labels == ["1"])
    number.value = 2
    #expect(tester.labels == ["2"] && diary.take() == ["+1", "+2", "-1"])
  }

  @Test func aTypeThatIsAlsoALayoutIsTakenAsAView() {
    #expect(run { Row { Text("a") } }.labels == ["a"])
  }
}
