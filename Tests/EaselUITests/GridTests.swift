import EaselUI
import Testing

@MainActor @Suite struct GridTests {
  func box(_ width: CGFloat, _ height: CGFloat) -> some View {
    Color.red.frame(width: width, height: height)
  }

  @Test func columnsFitTheirWidestCellAndAWideRowSpreadsItsExtra() {
    let frames = Log.of { log in
      Grid(horizontalSpacing: 10, verticalSpacing: 0) {
        GridRow {
          box(20, 10).logged(log)
          box(10, 30)
        }
        GridRow {
          box(10, 10)
          box(30, 10).logged(log)
        }
        box(80, 5).logged(log)
      }
    }
    #expect(frames == [rect(5, 10, 20, 10), rect(45, 30, 30, 10), rect(0, 40, 80, 5)])
  }

  @Test func anUnsizedDividerSpansWithoutWidening() {
    let grid = Grid {
      GridRow {
        box(20, 10)
        box(20, 10)
      }
      Divider().gridCellUnsizedAxes(.horizontal)
    }
    #expect(grid.size(offered: 500, 500) == size(48, 19))
  }

  @Test func adaptiveColumnsAreAsMeasuredOnMacOS() {
    let frames = Log.of { log in
      LazyVGrid(columns: [GridItem(.adaptive(minimum: 50), spacing: 10)]) {
        ForEach(0..<5) { _ in Color.red.logged(log) }
      }.frame(width: 240)
    }
    #expect(frames[3] == rect(187.5, 0, 52.5, 10) && frames[4] == rect(0, 18, 52.5, 10))
  }

  @Test func aLazyHGridFillsColumnByColumnAndCentresItsRows() {
    let frames = Log.of { log in
      LazyHGrid(rows: [GridItem(.fixed(20)), GridItem(.fixed(12))]) {
        ForEach(0..<3) { _ in Color.red.logged(log) }
      }
    }
    #expect(frames == [rect(0, 30, 10, 20), rect(0, 58, 10, 12), rect(18, 30, 10, 20)])
  }

  @Test func aScrollViewOffersNothingAlongItsAxis() {
    #expect(Log.of { log in ScrollView { Color.red.logged(log) } } == [rect(0, 0, 100, 10)])
    #expect(ScrollView { box(30, 500) }.size(offered: 100, 100) == size(30, 100))
    #expect(LazyVStack { box(30, 5) }.size(offered: 100, 100) == size(100, 5))
  }

  @Test func rightToLeftMirrorsLayoutAndOffsets() {
    let frames = Log.of { log in
      HStack {
        box(10, 10).logged(log).offset(x: 3)
        Spacer()
      }.padding(.leading, 5).environment(\.layoutDirection, .rightToLeft)
    }
    #expect(frames == [rect(82, 0, 10, 10)])
  }

  enum Widths: PreferenceKey {
    static var defaultValue: [CGFloat] { [] }

    static func reduce(value: inout [CGFloat], nextValue: () -> [CGFloat]) { value += nextValue() }
  }

  struct Equalizing: View {
    @State var widest: CGFloat?
    let log: Log<CGRect>

    var body: some View {
      ForEach([10.0, 30], id: \.self) { width in
        GeometryReader { Color.red.preference(key: Widths.self, value: [$0.size.width]) }.frame(
          width: width
        ).frame(width: widest).logged(log)
      }
      .onPreferenceChange(Widths.self) { widest = $0.max() }
    }
  }

  @Test func aPreferenceCanChangeTheFirstFrame() {
    let frames = Log.of { Equalizing(log: $0) }
    #expect(frames.suffix(2) == [rect(0, 0, 30, 100), rect(0, 0, 30, 100)])
  }

  enum Spot: PreferenceKey {
    static func reduce(value: inout Anchor<CGRect>?, nextValue: () -> Anchor<CGRect>?) {
      value = value ?? nextValue()
    }
  }

  @Test func anAnchorIsReadInAnotherViewsCoordinates() {
    let frames = Log.of { log in
      box(10, 10).anchorPreference(key: Spot.self, value: .bounds) { $0 }.padding(4)
        .overlayPreferenceValue(Spot.self) { anchor in GeometryReader { log.add($0[anchor!]) } }
        .padding(20)
    }
    #expect(frames == [rect(4, 4, 10, 10)])
  }
}
