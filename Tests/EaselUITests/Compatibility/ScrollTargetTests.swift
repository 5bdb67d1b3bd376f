import EaselTesting
import Testing

@MainActor @Suite struct ScrollTargetTests {
  private var cards: some View {
    ScrollView(.horizontal) {
      LazyHStack(spacing: 0) {
        ForEach(0..<9, id: \.self) { card in
          Text("\(card)").frame(maxWidth: .infinity).accessibilityElement(children: .combine)
            .containerRelativeFrame(.horizontal, count: 2, spacing: 0)
        }
      }
      .scrollTargetLayout()
    }
  }

  @Test func itRestsAtAViewAndNamesIt() throws {
    let position = Model<Int?>(nil)
    let tester = run {
      cards.contentMargins(20).scrollTargetBehavior(.viewAligned).scrollPosition(
        id: position.binding)
    }
    #expect(try tester.find("1").frame.minX == 100)
    tester.drag(from: at(150, 50), to: at(90, 50), duration: 3)
    tester.advance(by: 3)
    #expect(try position.value == 1 && tester.find("1").frame.minX == 20)
    position.value = 4
    #expect(try tester.find("4").frame.minX == 20)
  }

  @Test func pagingMovesOnePageHoweverFast() throws {
    let tester = run { cards.scrollTargetBehavior(.paging) }
    tester.drag(from: at(190, 50), to: at(100, 50), duration: 0.02)
    tester.advance(by: 3)
    #expect(try tester.find("2").frame.minX == 0)
  }

  @Test func itStartsAtItsAnchorAndReportsItsGeometry() throws {
    let offset = Model<CGFloat>(-1)
    let tester = run {
      cards.defaultScrollAnchor(.trailing).onScrollGeometryChange(
        for: CGFloat.self, of: \.contentOffset.x
      ) { offset.value = $1 }
    }
    #expect(try tester.find("8").frame.maxX == 200 && offset.value == 700)
    tester.scroll(at: at(9, 9), by: size(-30, 0))
    #expect(offset.value == 670)
  }

  @Test func aHeaderStaysUntilItsSectionEnds() throws {
    let tester = run {
      ScrollView {
        LazyVStack(spacing: 0, pinnedViews: .sectionHeaders) {
          ForEach(["a", "b"], id: \.self) { name in
            Section {
              Color.clear.frame(height: 300)
            } header: {
              Color.red.frame(height: 20).accessibilityLabel(name)
            }
          }
        }
      }
    }
    tester.scroll(at: at(9, 99), by: size(0, 100))
    #expect(try tester.find("a").frame.minY == 0)
    tester.scroll(at: at(9, 99), by: size(0, 210))
    #expect(try tester.find("a").frame.minY == -10 && tester.find("b").frame.minY == 10)
  }

  @Test func aTransitionFollowsHowMuchOfAViewShows() throws {
    let tester = run {
      ScrollView {
        VStack(spacing: 0) {
          ForEach(0..<2) { _ in
            Color.black.frame(height: 160).scrollTransition(.interactive(timingCurve: .linear)) {
              $0.opacity($1.isIdentity ? 1 : 0)
            }
          }
        }
      }
    }
    #expect(
      try tester.pixel(at: at(9, 9)).red == 0
        && abs(Int(tester.pixel(at: at(9, 190)).red) - 191) <= 1)
  }

  @Test func contentMayShowOutsideWhenAsked() {
    let scroller = ScrollView { Color.red.frame(height: 90) }.frame(height: 10)
    #expect(
      scroller.pixels(9, 50)(4, 45) == nothing
        && scroller.scrollClipDisabled().pixels(9, 50)(4, 45) == red)
  }
}
