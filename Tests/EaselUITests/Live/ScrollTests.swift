import EaselTesting
import Testing

@MainActor @Suite struct ScrollTests {
  let diary = Diary()

  private func rows(_ count: Int = 20) -> some View {
    VStack(spacing: 0) {
      ForEach(0..<count, id: \.self) { row in
        Button {
          diary.note("\(row)")
        } label: {
          Text("\(row)").frame(maxWidth: .infinity, minHeight: 50)
        }
      }
    }
  }

  @Test func theWheelScrollsWithinBounds() throws {
    let count = Model(20)
    let tester = run { Live { ScrollView { rows(count.value) } } }
    tester.scroll(at: at(9, 9), by: size(0, 120))
    tester.tap(at: at(9, 9))
    tester.scroll(at: at(9, 9), by: size(0, 1e9))
    tester.tap(at: at(9, 199))
    #expect(diary.take() == ["2", "19"])
    count.value = 5
    #expect(try tester.find("4").frame.maxY == 200)
  }

  @Test func aDragScrollsCoastsAndPressesNoButton() throws {
    let tester = run { ScrollView { rows() } }
    tester.drag(from: at(9, 150), to: at(9, 50), duration: 0.5)
    #expect(try tester.find("0").frame.minY == -100 && diary.take() == [])
    tester.advance(by: 5)
    // At 200 points a second, losing 0.2% each millisecond, it has 100 to go. It stops at a tenth of that speed.
    #expect(abs(try tester.find("0").frame.minY + 190) <= 1)
  }

  @Test func whatIsScrolledOutOfSightTakesNoTouch() {
    let tester = run { ScrollView { rows() }.frame(height: 100) }
    tester.tap(at: at(9, 180))
    #expect(diary.take() == [])
  }

  @Test func anInnerViewAtItsEndPassesTheWheelOut() throws {
    let tester = run {
      ScrollView {
        ScrollView { rows(3) }.frame(height: 100)
        Color.red.frame(height: 500)
      }
    }
    for _ in 0..<2 { tester.scroll(at: at(9, 9), by: size(0, 50)) }
    #expect(try tester.find("0").frame.minY == -100)
  }

  @Test func aReaderScrollsToAnIdentifier() throws {
    let tester = run {
      ScrollViewReader { proxy in
        ScrollView { rows() }.onAppear { proxy.scrollTo(10, anchor: .center) }
      }
    }
    #expect(try tester.find("10").center.y == 100)
  }

  @Test func geometryFollowsScrollingOnlyWhereItIsRead() {
    let tester = run {
      ScrollView {
        GeometryReader { diary.noting("y \(Int($0.frame(in: .scrollView).minY))") }.frame(
          height: 300)
        GeometryReader { diary.noting("height \(Int($0.size.height))") }.frame(height: 300)
      }
    }
    _ = diary.take()
    tester.scroll(at: at(9, 9), by: size(0, 70))
    #expect(diary.take() == ["y -70"])
  }
}
