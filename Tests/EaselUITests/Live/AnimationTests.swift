import EaselTesting
import Testing

private struct Bar: Shape {
  var animatableData: Double

  func path(in rect: CGRect) -> Path {
    Path(CGRect(x: 0, y: 0, width: animatableData, height: rect.height))
  }
}

@MainActor @Suite struct AnimationTests {
  let model = Model(0.0)

  /// A dot that is offset by the model, and a way to read how far.
  private func dot() -> (tester: ViewTester, x: () throws -> Double) {
    let tester = run {
      Live {
        Color.red.frame(width: 10, height: 10).accessibilityLabel("dot").offset(x: model.value)
      }
    }
    return (tester, { try tester.find("dot").center.x - 100 })
  }

  private func samples(of animation: Animation, every step: Double, count: Int) throws -> [Double] {
    model.value = 0
    let (tester, x) = dot()
    withAnimation(animation) { model.value = 100 }
    return try (0..<count).map { _ in
      tester.advance(by: step)
      return try x()
    }
  }

  private func isNear(_ a: [Double], _ b: [Double], within: Double = 0.01) -> Bool {
    a.count == b.count && zip(a, b).allSatisfy { abs($0 - $1) <= within }
  }

  /// The figures were measured from SwiftUI.
  @Test func curvesMatchApples() throws {
    #expect(
      isNear(
        try samples(of: .easeIn(duration: 1), every: 0.25, count: 4), [9, 32, 62, 100], within: 0.6)
    )
    #expect(
      isNear(
        try samples(of: .easeOut(duration: 1), every: 0.25, count: 4), [38, 68, 91, 100],
        within: 0.6))
    #expect(
      isNear(
        try samples(of: .easeInOut, every: 0.35 / 4, count: 4), [13, 50, 87, 100], within: 0.6))
  }

  @Test func delaySpeedAndRepeats() throws {
    let linear = Animation.linear(duration: 1)
    #expect(
      isNear(
        try samples(of: linear.speed(2).delay(0.5), every: 0.25, count: 5), [0, 0, 50, 100, 100]))
    #expect(
      isNear(
        try samples(of: linear.repeatCount(3), every: 0.6, count: 6), [60, 80, 20, 40, 100, 100]))
    #expect(
      isNear(
        try samples(of: linear.repeatForever(autoreverses: false), every: 10.3, count: 3),
        [30, 60, 90]))
  }

  /// The model is a mass on a spring, stepped finely, whose target jumps in flight.
  @Test(arguments: [0.4, 1, 1.6]) func aRetargetedSpringKeepsItsVelocity(damping: Double) throws {
    let (tester, x) = dot()
    var position = 0.0
    var velocity = 0.0
    let omega = 2 * Double.pi / 0.5
    for target in [100.0, 100, -40, -40, 30, 30, 30] {
      withAnimation(.spring(response: 0.5, dampingFraction: damping)) { model.value = target }
      tester.advance(by: 0.06)
      for _ in 0..<6000 {
        velocity += (omega * omega * (target - position) - 2 * damping * omega * velocity) * 1e-5
        position += velocity * 1e-5
      }
      #expect(abs(try x() - position) < 0.05)
    }
    tester.advance(by: 5)
    #expect(try x() == 30 && !tester.isAnimating)
  }

  @Test func aNewAnimationEndsAnEndlessOne() throws {
    let (tester, x) = dot()
    withAnimation(.linear(duration: 1).repeatForever()) { model.value = 100 }
    tester.advance(by: 0.4)
    withAnimation(.linear(duration: 1)) { model.value = 0 }
    tester.advance(by: 0.5)
    #expect(isNear([try x()], [20]))
    tester.advance(by: 0.5)
    #expect(!tester.isAnimating)
  }

  @Test func changesInOneActionKeepTheirOwnAnimations() throws {
    struct Three: View {
      @State var x = [0.0, 0, 0]
      var body: some View {
        ForEach(0..<3) { Color.red.accessibilityLabel("\($0)").offset(x: x[$0]) }
          .onAppear {
            withAnimation(.linear(duration: 1)) { x[0] = 100 }
            x[1] = 100
            withAnimation(.linear(duration: 2)) { x[2] = 100 }
          }
      }
    }
    let tester = run { Three() }
    tester.advance(by: 0.5)
    #expect(isNear(tester.views.map { $0.frame.minX }, [50, 100, 25]))
  }

  @Test func theModifierAnimatesOnlyItsValueAndItsContent() throws {
    let other = Model(0.0)
    let tester = run {
      Live {
        Color.red.accessibilityLabel("a").offset(x: model.value, y: other.value)
          .animation(.linear(duration: 1), value: model.value)
        Color.red.accessibilityLabel("b").offset(x: model.value)
      }
    }
    other.value = 30
    #expect(try tester.find("a").frame.minY == 30)
    model.value = 100
    tester.advance(by: 0.5)
    #expect(isNear(tester.views.map { $0.frame.minX }, [50, 100]))
  }

  @Test func aBindingCarriesItsAnimation() throws {
    let (tester, x) = dot()
    model.binding.animation(.linear(duration: 2)).wrappedValue = 100
    tester.advance(by: 0.5)
    #expect(isNear([try x()], [25]))
  }

  @Test func framesMoveAndPushTheirNeighbours() throws {
    let tester = run {
      Live {
        HStack(spacing: 0) {
          Color.red.accessibilityLabel("a").frame(width: model.value)
          Color.blue.accessibilityLabel("b")
        }
      }
    }
    withAnimation(.linear(duration: 1)) { model.value = 100 }
    tester.advance(by: 0.5)
    #expect(tester.views.map(\.frame) == [rect(0, 0, 50, 200), rect(50, 0, 150, 200)])
    #expect(
      try tester.pixel(at: at(48, 9)) == Pixel(.red) && tester.pixel(at: at(52, 9)) == Pixel(.blue))
  }

  @Test func shapesDashesAndCustomViewsFollowTheirData() throws {
    struct Number: View, @MainActor Animatable {
      var animatableData: Double
      var body: some View { Text("\(Int(animatableData.rounded()))") }
    }
    let tester = run {
      Live {
        Bar(animatableData: model.value).frame(height: 20).position(x: 100, y: 10)
          .overlay {
            Path { $0.addLines([at(0, 100), at(200, 100)]) }
              .stroke(
                .red, style: StrokeStyle(lineWidth: 4, dash: [60, 200], dashPhase: -model.value))
            Number(animatableData: model.value).offset(y: 60)
          }
      }
    }
    withAnimation(.linear(duration: 1)) { model.value = 100 }
    tester.advance(by: 0.4)
    let row = { y in try [38, 42, 98, 102].map { try tester.pixel(at: at($0, y)) != Pixel(.white) }
    }
    #expect(try row(10) == [true, false, false, false] && row(100) == [false, true, true, false])
    #expect(tester.labels == ["40"])
  }

  /// Half way from black to white in Oklab is a lightness of 0.5, which is 0.125 of the light.
  @Test func coloursFade() throws {
    let tester = run { Live { model.value == 0 ? Color.black : Color.white } }
    withAnimation(.linear(duration: 1)) { model.value = 1 }
    tester.advance(by: 0.5)
    #expect(try tester.pixel(at: at(9, 9)) == Pixel(red: 99, green: 99, blue: 99))
    tester.advance(by: 0.5)
    #expect(try tester.pixel(at: at(9, 9)) == Pixel(.white) && !tester.isAnimating)
  }

  @Test func viewsComeAndGoByTheirTransitions() throws {
    let diary = Diary()
    let tester = run {
      Live {
        ZStack {
          Color.clear
          if model.value > 0 {
            Color.black.onTapGesture { diary.note("tap") }
              .transition(.asymmetric(insertion: .move(edge: .leading), removal: .opacity))
          }
        }
      }
    }
    withAnimation(.linear(duration: 1)) { model.value = 1 }
    tester.advance(by: 0.25)
    #expect(
      try tester.pixel(at: at(48, 9)) == Pixel(.black)
        && tester.pixel(at: at(52, 9)) == Pixel(.white))
    tester.advance(by: 1)
    withAnimation(.linear(duration: 1)) { model.value = 0 }
    tester.advance(by: 0.2)
    tester.tap(at: at(99, 99))
    #expect(try tester.pixel(at: at(150, 9)).red == 51 && diary.take() == [])
    tester.advance(by: 0.8)
    #expect(try tester.pixel(at: at(150, 9)) == Pixel(.white) && !tester.isAnimating)
    model.value = 1
    #expect(try tester.pixel(at: at(150, 9)) == Pixel(.black))
  }

  @Test func completionRunsWhenTheAnimationEnds() throws {
    let diary = Diary()
    let tester = run {
      Button("Go") {
        withAnimation(.linear(duration: 1)) {
          model.value = 1
        } completion: {
          diary.note("done")
        }
      }
    }
    try tester.tap("Go")
    tester.advance(by: 0.9)
    #expect(diary.take() == [])
    tester.advance(by: 0.1)
    #expect(diary.take() == ["done"])
  }

  @Test func timelinesFollowTheClock() {
    let start = Date(timeIntervalSince1970: 1_800_000_000)
    let tester = ViewTester(start: start) {
      TimelineView(.animation) { Text("\($0.date.timeIntervalSince(start), specifier: "%.2f")") }
      TimelineView(.periodic(from: start, by: 0.4)) {
        Text("\($0.date.timeIntervalSince(start), specifier: "%.2f")")
      }
    }
    tester.advance(by: 1.2)
    #expect(tester.labels == ["1.20", "1.20"])
    tester.advance(by: 0.31)
    #expect(tester.labels == ["1.51", "1.20"])
  }

  @Test(arguments: [Double.nan, .infinity, -1, 0]) func badNumbersNeitherTrapNorHang(bad: Double)
    throws
  {
    let all: [Animation] = [
      .linear(duration: bad), .linear.delay(bad), .linear.speed(bad),
      .linear(duration: bad).repeatForever(),
      .spring(response: bad, dampingFraction: bad),
      .interpolatingSpring(stiffness: bad, damping: 1),
    ]
    for animation in all {
      #expect(try samples(of: animation, every: 1, count: 2).allSatisfy(\.isFinite))
    }
  }
}
