import EaselUI
import Testing

@MainActor @Suite struct LayoutModifierTests {
  var rigid: some View { Color.red.frame(width: 40, height: 40) }

  @Test func leavesTakeTheOfferOrTen() {
    #expect(Rectangle().size(offered: 30, nil) == size(30, 10))
    #expect(Canvas { _, _ in }.size(offered: nil, 30) == size(10, 30))
    #expect(GeometryReader { _ in rigid }.size(offered: 5, nil) == size(5, 10))
  }

  @Test func aCircleIsSquareUntilItIsInsetOrMoved() {
    #expect(Circle().size(offered: 30, nil) == size(30, 30))
    #expect(Circle().trim(to: 0.5).stroke(.red).size(offered: 30, 50) == size(30, 30))
    #expect(AnyShape(Circle()).size(offered: 30, 50) == size(30, 30))
    #expect(Circle().strokeBorder(.red).size(offered: 30, 50) == size(30, 50))
    #expect(Circle().scale(1).size(offered: 30, 50) == size(30, 50))
  }

  @Test(
    arguments: [
      // minimum, ideal, maximum, offer, expected; the child is 40 wide
      (20, nil, 60, 100, 60), (20, nil, 60, 10, 20), (20, nil, 60, nil, 40),
      (20, nil, nil, 100, 40), (20, nil, nil, 30, 30),
      (nil, nil, 60, 100, 60), (nil, nil, 60, 30, 40), (nil, nil, 30, 100, 30),
      (nil, 55, nil, nil, 55), (nil, 55, nil, 100, 40),
    ] as [(CGFloat?, CGFloat?, CGFloat?, CGFloat?, CGFloat)])
  func aFlexibleFrameFollowsItsLimits(
    minimum: CGFloat?, ideal: CGFloat?, maximum: CGFloat?, offer: CGFloat?, expected: CGFloat
  ) {
    #expect(
      rigid.frame(minWidth: minimum, idealWidth: ideal, maxWidth: maximum).size(offered: offer, nil)
        .width == expected)
  }

  @Test func framesAlignWithoutClipping() {
    #expect(
      Log.of { rigid.logged($0).frame(width: 20, height: 60, alignment: .bottomTrailing) } == [
        rect(-20, 20, 40, 40)
      ])
  }

  @Test func paddingIsSixteenByDefault() {
    #expect(
      Log.of { Color.red.logged($0).padding().padding(.leading, 4) } == [rect(20, 16, 64, 68)])
  }

  @Test func aspectRatioFitsOrFills() {
    #expect(Color.red.aspectRatio(2, contentMode: .fit).size(offered: 100, 100) == size(100, 50))
    #expect(Color.red.aspectRatio(2, contentMode: .fill).size(offered: 100, 100) == size(200, 100))
    #expect(Color.red.aspectRatio(2, contentMode: .fit).size(offered: nil, 30) == size(60, 30))
    #expect(Color.red.scaledToFit().size(offered: 70, 30) == size(30, 30))
    #expect(rigid.aspectRatio(2, contentMode: .fit).size(offered: 100, 100) == size(40, 40))
  }

  @Test func positionPlacesTheCentre() {
    #expect(Log.of { rigid.logged($0).position(x: 10, y: 70) } == [rect(-10, 50, 40, 40)])
  }

  @Test func anOverlayIsOfferedTheMainSize() {
    #expect(
      Log.of { log in rigid.overlay(alignment: .bottom) { Color.red.frame(height: 5).logged(log) } }
        == [rect(0, 35, 40, 5)])
  }

  @Test func effectsMoveTheGlobalFrameButNotTheLayout() {
    #expect(
      Log.of { rigid.logged($0).scaleEffect(2).offset(x: 5).logged($0) } == [
        rect(-15, -20, 80, 80), rect(0, 0, 40, 40),
      ])
  }

  @Test func aFrameCanBeReadInANamedSpace() {
    let frames = Log.of { log in
      GeometryReader { log.add($0.frame(in: .named("card"))) }.padding(5).coordinateSpace(
        name: "card"
      ).padding(20)
    }
    #expect(frames == [rect(5, 5, 50, 50)])
  }

  @Test func impossibleFramesAreMendedWithAWarning() {
    let (answer, warnings) = Diagnostics.collecting {
      Color.red.frame(width: -5, height: .nan).size(offered: 30, 30)
    }
    #expect(answer == size(0, 30))
    #expect(warnings.count == 2)
  }

  @Test(arguments: [CGFloat.nan, .infinity, -.infinity, -7, 1e300])
  func awkwardNumbersLeaveTheRestOfThePicture(number: CGFloat) {
    let awkward = HStack(spacing: number) {
      Circle().inset(by: number).stroke(.red, lineWidth: number).padding(number).layoutPriority(
        number)
      Spacer(minLength: number)
      Capsule().frame(minWidth: number, maxWidth: 3).aspectRatio(number, contentMode: .fill)
        .cornerRadius(number)
      Color(hue: number, saturation: 1, brightness: 1).position(x: number).scaleEffect(number)
        .opacity(number)
    }
    let (pixel, _) = Diagnostics.collecting {
      awkward.frame(width: 20, height: 20).overlay(.blue).pixels(20, 20)
    }
    #expect(pixel(10, 10) == blue)
  }
}
