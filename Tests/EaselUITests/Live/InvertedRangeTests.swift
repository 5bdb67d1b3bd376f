import EaselTesting
import Testing

@MainActor @Suite struct InvertedRangeTests {
  @Test func clampingTakesAnyBounds() {
    #expect([-1.0, 2, 9, .nan].map { $0.clamped(min: 0, max: 5) } == [0, 2, 5, 0])
    #expect(2.0.clamped(min: 5, max: 0) == 5)
    #expect(2.0.clamped(min: .nan, max: .nan) == 2)
  }

  private func scroller(margin: CGFloat) -> some View {
    ScrollView {
      LazyVStack(pinnedViews: [.sectionHeaders, .sectionFooters]) {
        Section("Title") { ForEach(0..<20) { _ in Color.red.frame(height: 40) } }
      }
      .scrollTargetLayout()
    }
    .contentMargins(.vertical, margin)
  }

  @Test(arguments: [CGFloat(150), 1e300, .infinity, .nan, -50], [false, true])
  func marginsThatLeaveNoRoomStillLetADragEnd(margin: CGFloat, isPaging: Bool) throws {
    let tester = run {
      Group {
        if isPaging {
          scroller(margin: margin).scrollTargetBehavior(.paging)
        } else {
          scroller(margin: margin).scrollTargetBehavior(.viewAligned)
        }
      }
      .frame(width: 200, height: 200).overlay(alignment: .topLeading) {
        Color.blue.frame(width: 9, height: 9)
      }
    }
    tester.drag(from: at(100, 180), to: at(100, 40))
    tester.advance(by: 3)
    #expect(try tester.pixel(at: at(4, 4)) == Pixel(.blue))
  }
}
