import EaselTesting
import Testing

@MainActor @Suite struct AnimatorTests {
  @Test(arguments: [0.3, 1, 2.5]) func aSpringFollowsItsEquation(ratio: Double) {
    let spring = Spring(response: 0.7, dampingRatio: ratio)
    var position = 0.0
    var velocity = 3.0
    for _ in 0..<40_000 {
      velocity += (spring.stiffness * (2 - position) - spring.damping * velocity) * 1e-5
      position += velocity * 1e-5
    }
    #expect(abs(spring.value(target: 2.0, initialVelocity: 3, time: 0.4) - position) < 1e-3)
    #expect(abs(spring.velocity(target: 2.0, initialVelocity: 3, time: 0.4) - velocity) < 1e-2)
  }

  @Test(arguments: [UnitCurve.easeIn, .circularEaseOut, .circularEaseInOut])
  func aCurvesInverseUndoesIt(curve: UnitCurve) {
    for x in [0.1, 0.4, 0.9] {
      #expect(abs(curve.inverse.value(at: curve.value(at: x)) - x) < 1e-5)
    }
  }

  @Test func keyframesRunSideBySide() {
    let timeline = KeyframeTimeline(initialValue: CGSize.zero) {
      KeyframeTrack(\.width) {
        LinearKeyframe(10, duration: 1)
        MoveKeyframe(50)
        for step in 1...2 { LinearKeyframe(CGFloat(50 + step), duration: 1) }
      }
      KeyframeTrack(\.height) {
        CubicKeyframe(8, duration: 1)
        CubicKeyframe(16, duration: 1)
      }
    }
    #expect(timeline.duration == 3)
    // A Hermite curve from rest to a speed of 8 is at 8/2 − 8/8 half-way.
    #expect(timeline.value(time: 0.5) == size(5, 3))
    #expect(timeline.value(time: 1.5).width == 50.5 && timeline.value(progress: 2) == size(52, 16))
  }

  private func marker(x: Double) -> some View { Text("x").frame(width: 20).offset(x: x) }

  private func shift(_ tester: ViewTester) throws -> CGFloat {
    try tester.find("x").center.x.rounded() - 100
  }

  @Test func keyframesRepeatOrWaitForATrigger() throws {
    let looping = run {
      KeyframeAnimator(initialValue: 0.0) {
        marker(x: $0)
      } keyframes: { _ in
        LinearKeyframe(40, duration: 2)
      }
    }
    looping.advance(by: 2.5)
    #expect(try shift(looping) == 10)
    let trigger = Model(0)
    let waiting = run {
      Live {
        KeyframeAnimator(initialValue: 0.0, trigger: trigger.value) {
          marker(x: $0)
        } keyframes: {
          LinearKeyframe($0 + 40, duration: 2)
        }
      }
    }
    waiting.advance(by: 1)
    #expect(try shift(waiting) == 0 && !waiting.isAnimating)
    trigger.value = 1
    waiting.advance(by: 1)
    #expect(try shift(waiting) == 20)
    waiting.advance(by: 5)
    #expect(try shift(waiting) == 40 && !waiting.isAnimating)
  }

  @Test func phasesGoRound() throws {
    let trigger = Model(0)
    let endless = run {
      PhaseAnimator([0.0, 20, 60]) {
        marker(x: $0)
      } animation: { _ in
        .linear(duration: 1)
      }
    }
    let once = run {
      Live {
        PhaseAnimator([0.0, 20, 60], trigger: trigger.value) {
          marker(x: $0)
        } animation: { _ in
          .linear(duration: 1)
        }
      }
    }
    trigger.value = 1
    for (wait, first, second) in [(0.5, 10, 10), (1, 40, 40), (1, 30, 30), (1, 10, 0)] {
      endless.advance(by: wait)
      once.advance(by: wait)
      #expect(try [shift(endless), shift(once)] == [CGFloat(first), CGFloat(second)])
    }
  }

  private struct Slide: GeometryEffect {
    var animatableData: CGFloat

    func effectValue(size: CGSize) -> ProjectionTransform {
      ProjectionTransform(
        CATransform3DTranslate(
          CATransform3DIdentity, animatableData * animatableData * size.width, 0, 0))
    }
  }

  private struct Steps: CustomAnimation {
    func animate<V: VectorArithmetic>(
      value: V, time: TimeInterval, context: inout AnimationContext<V>
    ) -> V? {
      time < 2 ? value.scaled(by: time < 1 ? 0 : 0.5) : nil
    }
  }

  @Test(arguments: [Animation.linear(duration: 3), Animation(Steps())])
  func aGeometryEffectIsWorkedOutForEachFrame(animation: Animation) throws {
    let amount = Model<CGFloat>(0)
    let tester = run { Live { marker(x: 0).modifier(Slide(animatableData: amount.value)) } }
    withAnimation(animation) { amount.value = 2 }
    tester.advance(by: 1.5)
    #expect(try shift(tester) == 20)
  }

  @Test func anEffectThatLayoutIgnoresMovesOnlyPaint() throws {
    let tester = run {
      marker(x: 0).background(.red).modifier(Slide(animatableData: 2).ignoredByLayout())
    }
    #expect(try shift(tester) == 0 && tester.pixel(at: at(172, 100)) == Pixel(.red))
  }

  private struct Mover: View {
    let isRight: Model<Bool>
    @Namespace var space

    var body: some View {
      ZStack {
        if isRight.value {
          Color.red.matchedGeometryEffect(id: 1, in: space).frame(width: 60, height: 60).position(
            x: 150, y: 100)
        } else {
          Color.red.matchedGeometryEffect(id: 1, in: space).frame(width: 20, height: 20).position(
            x: 50, y: 100)
        }
      }
    }
  }

  @Test func aMatchedViewFliesFromTheOneItReplaces() throws {
    let isRight = Model(false)
    let tester = run { Mover(isRight: isRight) }
    withAnimation(.linear(duration: 1)) { isRight.value = true }
    tester.advance(by: 0.5)
    // Both are half faded, on the square of 40 about (100, 100).
    #expect(
      try tester.pixel(at: at(82, 82)).green < 115 && tester.pixel(at: at(78, 100)) == Pixel(.white)
    )
    #expect(
      try tester.pixel(at: at(50, 100)) == Pixel(.white)
        && tester.pixel(at: at(150, 100)) == Pixel(.white))
    tester.advance(by: 1)
    #expect(try tester.pixel(at: at(178, 128)) == Pixel(.red) && !tester.isAnimating)
  }

  private struct Follower: View {
    let chosen: Model<Int>
    @Namespace var space

    var body: some View {
      HStack(spacing: 0) { ForEach(0..<4) { Color.clear.matchedGeometryEffect(id: $0, in: space) } }
        .background {
          Color.red.matchedGeometryEffect(id: chosen.value, in: space, isSource: false)
        }
    }
  }

  @Test func aViewThatIsNoSourceTakesTheSourcesFrame() throws {
    let chosen = Model(1)
    let tester = run { Follower(chosen: chosen) }
    func covered() throws -> [Int] {
      try (0..<8).filter { try tester.pixel(at: at(25 * CGFloat($0) + 9, 9)) == Pixel(.red) }
    }
    #expect(try covered() == [2, 3])
    withAnimation(.linear(duration: 1)) { chosen.value = 3 }
    tester.advance(by: 0.5)
    #expect(try covered() == [4, 5])
  }

  @Test func aVisualEffectKnowsTheGeometryAndLeavesTheLayout() throws {
    let view = marker(x: 0).visualEffect { effect, place in
      effect.offset(x: place.size.width + place.frame(in: .global).minX / 9)
    }
    #expect(try shift(run { view }) == 30 && view.size(offered: 99, 99).width == 20)
  }

  @Test func aScopedAnimationLeavesTheRestAlone() throws {
    let amount = Model(0.0)
    let tester = run {
      Live {
        marker(x: amount.value).animation(.linear(duration: 1)) { $0.offset(x: amount.value) }
      }
    }
    amount.value = 20
    tester.advance(by: 0.5)
    #expect(try shift(tester) == 30)
  }

  @Test func aSymbolBouncesOnceWhenItsValueChanges() throws {
    let count = Model(0)
    let tester = run {
      Live { Image(systemName: "star").symbolEffect(.bounce, value: count.value) }
    }
    let rest = try tester.find("star").frame.width
    count.value = 1
    tester.advance(by: 0.2)
    #expect(abs(try tester.find("star").frame.width - 1.25 * rest) < 0.01)
    tester.advance(by: 1)
    #expect(try tester.find("star").frame.width == rest && !tester.isAnimating)
  }
}
