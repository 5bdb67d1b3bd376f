import EaselUI

/// Scrolls fifty cards to their end and back, over and over, on a phone's screen at 2×.
@MainActor
enum ScrollBenchmark {
  static func run() throws {
    for way in FiftyCards.Way.allCases {
      let screen: some View = ScrollView { FiftyCards(way) }.frame(maxWidth: .infinity)
        .background(Color(red: 0.85, green: 0.9, blue: 0.97))
      let scrolling = Interaction(
        view: AnyView(screen), size: CGSize(width: 393, height: 852), scale: 2
      ) {
        .wheel(
          at: CGPoint(x: 196, y: 400),
          by: CGSize(width: 0, height: $0 / 400 % 2 == 0 ? 23.5 : -23.5))
      }
      try scrolling.reportFrameTimes(way.rawValue, frames: 10_000)
      try scrolling.reportFrameRate(way.rawValue)
    }
  }
}
