import EaselTesting
import Testing

/// Two arcs that meet at the top and the bottom, at most 25 from the middle of a frame 100 wide.
private struct Lens: Shape {
  func path(in rect: CGRect) -> Path {
    Path { path in
      path.move(to: at(rect.midX, rect.minY))
      path.addQuadCurve(to: at(rect.midX, rect.maxY), control: at(rect.maxX, rect.midY))
      path.addQuadCurve(to: at(rect.midX, rect.minY), control: at(rect.minX, rect.midY))
    }
  }
}

@MainActor @Suite struct GestureTests {
  let diary = Diary()

  /// Which of the points tap the view.
  private func hits(_ view: some View, _ points: CGPoint...) -> [Bool] {
    let tester = run { view.onTapGesture { diary.note("hit") } }
    return points.map {
      tester.tap(at: $0)
      return !diary.take().isEmpty
    }
  }

  private func tap(_ name: String, count: Int = 1) -> some Gesture {
    TapGesture(count: count).onEnded { diary.note(name) }
  }

  @Test func applesHitRules() {
    let middle = at(100, 100)
    let corner = at(5, 5)
    #expect(hits(Circle(), middle, corner) == [true, false])
    #expect(hits(Circle().stroke(.red, lineWidth: 8), middle, at(100, 3)) == [false, true])
    #expect(hits(Color.clear, middle) == [false] && hits(Color.red.opacity(0), middle) == [false])
    #expect(hits(Text("W").padding(80), middle, at(30, 100)) == [true, false])
    #expect(hits(Color.clear.contentShape(Circle()), middle, corner) == [true, false])
    #expect(hits(Color.red.clipShape(Circle()), corner) == [true])
    #expect(hits(Color.red.allowsHitTesting(false), middle) == [false])
    #expect(hits(Color.red.hidden(), middle) == [false])
  }

  @Test func aLensIsExactOnItsCurves() {
    let lens = Color.red.frame(width: 100, height: 100).contentShape(Lens())
    // A quarter of the way down, the edge is 18.75 from the middle.
    #expect(
      hits(lens, at(124.9, 100), at(125.1, 100), at(81.3, 75), at(81.2, 75)) == [
        true, false, true, false,
      ])
  }

  @Test func hitsPassThroughTransforms() {
    let bar = Color.red.frame(width: 100, height: 10)
    #expect(hits(bar.rotationEffect(.degrees(90)), at(100, 60), at(60, 100)) == [true, false])
    #expect(hits(bar.scaleEffect(0.5).offset(y: 50), at(120, 150), at(130, 150)) == [true, false])
    #expect(hits(bar.scaleEffect(0), at(100, 100)) == [false])
    let tilted = bar.rotation3DEffect(.degrees(60), axis: (0, 1, 0))
    #expect(hits(tilted, at(110, 100), at(146, 100)) == [true, false])
  }

  @Test func theFrontViewTakesTheTouchEvenWithNoGesture() {
    let tester = run {
      ZStack {
        Circle().frame(width: 50).zIndex(1)
        Color.red.onTapGesture { diary.note("back") }
      }
    }
    tester.tap(at: at(100, 100))
    tester.tap(at: at(9, 9))
    #expect(diary.take() == ["back"])
  }

  @Test func priorities() {
    func winners(_ view: some View) -> [String] {
      run { view }.tap(at: at(9, 9))
      return diary.take().sorted()
    }
    let child = Color.red.gesture(tap("child"))
    #expect(winners(child.gesture(tap("parent"))) == ["child"])
    #expect(winners(child.highPriorityGesture(tap("parent"))) == ["parent"])
    #expect(winners(child.simultaneousGesture(tap("parent"))) == ["child", "parent"])
    #expect(winners(child.gesture(tap("parent"), including: .gesture)) == ["parent"])
    #expect(winners(child.gesture(tap("parent")).disabled(true)) == [])
  }

  @Test func aSingleTapWaitsForADoubleToFail() {
    let tester = run { Color.red.gesture(tap("double", count: 2)).gesture(tap("single")) }
    tester.tap(at: at(9, 9), count: 2)
    tester.tap(at: at(9, 9))
    #expect(diary.take() == ["double"])
    tester.advance(by: 0.4)
    #expect(diary.take() == ["single"])
  }

  @Test func longPressesNeedTimeAndStillness() {
    let tester = run {
      Color.red.onLongPressGesture {
        diary.note("long")
      } onPressingChanged: {
        diary.note("\($0)")
      }
    }
    tester.longPress(at: at(9, 9), duration: 0.4)
    #expect(diary.take() == ["true", "false"])
    tester.drag(from: at(9, 9), to: at(60, 9), duration: 1)
    #expect(diary.take() == ["true", "false"])
    tester.longPress(at: at(9, 9))
    #expect(diary.take() == ["true", "long", "false"])
  }

  @Test func aDragReportsInEachSpace() throws {
    for (space, start) in [
      (CoordinateSpace.local, at(5, 10)), (.global, at(60, 70)), (.named("outer"), at(40, 50)),
    ] {
      let last = Model<DragGesture.Value?>(nil)
      let tester = run {
        Color.red.frame(width: 50, height: 50).gesture(
          DragGesture(coordinateSpace: space).onEnded { last.value = $0 }
        )
        .scaleEffect(2).frame(width: 160, height: 160).coordinateSpace(name: "outer")
      }
      tester.drag(from: at(60, 70), to: at(69, 70))
      #expect(last.value == nil)
      tester.drag(from: at(60, 70), to: at(160, 70), duration: 0.5)
      let value = try #require(last.value)
      let scale = space == .local ? 0.5 : 1
      #expect(value.startLocation == start && value.translation == size(100 * scale, 0))
      #expect(abs(value.velocity.width - 200 * scale) < 1e-6)
    }
  }

  @Test func aDragAroundAButtonTakesOverOnceItMoves() throws {
    let tester = run {
      Button("Press") { diary.note("button") }.gesture(
        DragGesture().onEnded { _ in diary.note("drag") })
    }
    try tester.tap("Press")
    tester.drag(from: at(95, 100), to: at(110, 100))
    #expect(diary.take() == ["button", "drag"])
  }

  @Test func gestureStateLastsAsLongAsASequence() {
    struct Holder: View {
      @GestureState var word = "idle"
      var body: some View {
        Color.red.overlay(Text(word)).gesture(
          LongPressGesture().sequenced(before: DragGesture()).updating($word) { value, word, _ in
            guard case .second(_, let drag) = value else {
              word = "pressing"
              return
            }
            word = "held \(Int(drag?.translation.width ?? 0))"
          })
      }
    }
    let tester = run { Holder() }
    let steps = [
      { tester.press(at: at(9, 9)) }, { tester.advance(by: 0.5) }, { tester.move(to: at(49, 9)) },
      { tester.release(at: at(49, 9)) },
    ]
    #expect(
      steps.flatMap { step in (step(), tester.labels).1 } == [
        "pressing", "held 0", "held 40", "idle",
      ])
  }

  @Test func pinchesMagnifyAndRotate() {
    let magnify = MagnifyGesture().onEnded {
      diary.note("×\($0.magnification) at \($0.startAnchor.x)")
    }
    let rotate = RotationGesture().onEnded { diary.note("\(Int($0.degrees.rounded()))°") }
    run { Color.red.gesture(magnify.simultaneously(with: rotate)) }
      .pinch(at: at(50, 9), magnification: 2, rotation: .degrees(30))
    run { Color.red.gesture(magnify).gesture(rotate) }.pinch(at: at(50, 9), rotation: .degrees(5))
    #expect(diary.take() == ["×2.0 at 0.25", "30°", "5°"])
  }

  @Test func aDragButNoTapCanStartInAnEvenOddHole() {
    let frame = Path { $0.addRects([rect(0, 0, 200, 200), rect(50, 50, 100, 100)]) }.fill(
      style: FillStyle(eoFill: true))
    #expect(hits(frame, at(100, 100)) == [false])
    run { frame.gesture(DragGesture().onEnded { _ in diary.note("drag") }) }.drag(
      from: at(100, 100), to: at(130, 100))
    #expect(diary.take() == ["drag"])
  }

  @Test func hoverReportsEnteringAndLeaving() {
    let tester = run { Text("W").padding(30).onHover { diary.note("\($0)") } }
    for point in [at(1, 1), at(70, 100), at(100, 100), at(1, 1)] { tester.move(to: point) }
    #expect(diary.take() == ["true", "false"])
  }

  @Test func droppedFilesArriveWithTheirPlace() {
    let tester = run {
      Color.red.dropDestination(for: URL.self) { (diary.note("\($0[0].path) \($1.x)"), true).1 }
        .padding(20)
    }
    tester.drop([URL(filePath: "/a.png")], at: at(50, 50))
    #expect(diary.take() == ["/a.png 30.0"])
  }
}
