import EaselTesting
import Testing

@MainActor @Suite struct BorrowedNameTests {
  @Test func coloursConvertBothWays() {
    // swift-format-ignore: NoPlaygroundLiterals
    #expect(Color(#colorLiteral(red: 1, green: 0, blue: 0.2, alpha: 1)).description == "#FF0033FF")
    var hue: CGFloat = 0
    var saturation: CGFloat = 0
    var brightness: CGFloat = 0
    for wanted in [0.05, 0.4, 0.6, 0.95] {
      UIColor(hue: wanted, saturation: 0.5, brightness: 0.8, alpha: 1).getHue(
        &hue, saturation: &saturation, brightness: &brightness, alpha: nil)
      #expect(abs(hue - wanted) + abs(saturation - 0.5) + abs(brightness - 0.8) < 1e-5)
    }
    let dynamic = Color(UIColor { $0.userInterfaceStyle == .dark ? .white : .black })
    #expect(
      Pixel(dynamic, in: .dark) == Pixel(.white) && Pixel(dynamic) == Pixel(.black)
        && dynamic.cgColor == nil)
  }

  @Test func aBezierPathRoundsSomeCornersAndTurnsAsItLooks() {
    let tab = Path(
      UIBezierPath(
        roundedRect: rect(0, 0, 100, 100), byRoundingCorners: [.topRight], cornerRadii: size(20, 20)
      ).cgPath)
    #expect(
      [at(1, 1), at(99, 1), at(99, 99), at(1, 99)].map { tab.contains($0) } == [
        true, false, true, true,
      ])
    let quarter = UIBezierPath(
      arcCenter: .zero, radius: 10, startAngle: 0, endAngle: .pi / 2, clockwise: true)
    #expect(
      quarter.bounds.integral.size.width <= 11 && quarter.reversing().currentPoint == at(10, 0))
  }

  @Test func aCGPathIsBuiltAndWalked() {
    let path = CGMutablePath()
    path.move(to: .zero)
    path.addQuadCurve(
      to: at(4, 0), control: at(2, 4), transform: CGAffineTransform(scaleX: 2, y: 1))
    var ends: [CGPoint] = []
    path.applyWithBlock { ends.append($0.pointee.points[$0.pointee.type == .moveToPoint ? 0 : 1]) }
    #expect(
      ends == [.zero, at(8, 0)] && path.boundingBox.height == 4
        && abs(path.boundingBoxOfPath.height - 2) < 1e-9)
  }

  @Test func coreGraphicsDrawsInARendererAndACanvas() {
    let image = UIGraphicsImageRenderer(size: size(20, 10)).image { _ in
      UIColor.systemRed.setFill()
      UIBezierPath(rect: rect(0, 0, 10, 10)).fill()
    }
    let pixel = Canvas { context, _ in
      context.draw(Image(uiImage: image), in: rect(0, 0, 20, 10))
      context.withCGContext { context in
        context.saveGState()
        context.translateBy(x: 15, y: 0)
        context.addRect(rect(0, 0, 5, 10))
        context.restoreGState()
        context.setFillColor(UIColor.systemBlue.cgColor)
        context.fillPath()
      }
    }.pixels(20, 10)
    #expect([pixel(5, 5), pixel(12, 5), pixel(17, 5)] == [red, nothing, blue])
  }

  @Test func aTurnInSpaceMatchesTheFlatOne() {
    let turned = at(1, 0).applying(ProjectionTransform(CATransform3DMakeRotation(.pi / 2, 0, 0, 1)))
    #expect(abs(turned.x) < 1e-12 && turned.y == 1)
  }

  @Test func geometryDescribesItself() {
    #expect(
      rect(1, 2, 3, 4.5).debugDescription == "(1.0, 2.0, 3.0, 4.5)"
        && at(1, 2).debugDescription == "(1.0, 2.0)")
  }

  @Test func anImageIsTurnedUpright() throws {
    let stored = try #require(
      ImageRenderer(content: Color.red.frame(width: 2, height: 2).padding(.trailing, 2)).cgImage)
    // Stored with its top on the left, it is turned a quarter clockwise.
    let pixel = Image(decorative: stored, scale: 1, orientation: .right).pixels(2, 4)
    #expect(pixel(0, 0) == red && pixel(0, 3) == nothing)
  }

  @Test func theScreenIsThePreviewsPhone() {
    let window = (UIApplication.shared.connectedScenes.first as? UIWindowScene)?.keyWindow
    #expect(UIScreen.main.bounds == rect(0, 0, 393, 852) && window?.safeAreaInsets == .zero)
    #expect(
      Text("a").font(Font(UIFont.systemFont(ofSize: 40))).size(offered: nil, nil)
        == Text("a").font(.system(size: 40)).size(offered: nil, nil))
  }

  private enum Mood: String { case calm, wild }

  private struct Stored: View {
    @AppStorage("BorrowedNameTests.mood") var mood = Mood.calm

    var body: some View { Button(mood.rawValue) { mood = .wild } }
  }

  @Test func viewsShareWhatIsStoredUnderOneKey() throws {
    let tester = run { ForEach(0..<2) { _ in Stored() } }
    tester.tap(at: try #require(tester.findAll("calm").first).center)
    #expect(
      tester.labels == ["wild", "wild"]
        && UserDefaults.standard.string(forKey: "BorrowedNameTests.mood") == "wild")
  }

  @Test func aNotificationReachesAView() {
    let center = NotificationCenter()
    let name = Notification.Name("ping")
    let diary = Diary()
    let tester = run {
      Color.red.onReceive(center.publisher(for: name)) { diary.note($0.name.rawValue) }
    }
    center.post(name: name, object: nil)
    tester.close()
    center.post(name: name, object: nil)
    #expect(diary.take() == ["ping"])
  }

  @Test func textStylesGrowWithTheTypeSize() {
    #expect(
      Text("a").dynamicTypeSize(.xxxLarge).size(offered: nil, nil)
        == Text("a").font(.system(size: 23)).size(offered: nil, nil))
  }

  @Test func aSymbolTakesItsVariantOrItsStem() {
    let filled = Image(systemName: "heart.fill").pixels(30, 30)(15, 15)
    #expect(
      Image(systemName: "heart").symbolVariant(.fill).pixels(30, 30)(15, 15) == filled
        && filled[3] == 255)
    #expect(
      Image(systemName: "heart.made.up.fill").size(offered: nil, nil)
        == Image(systemName: "heart.fill").size(offered: nil, nil))
  }
}
