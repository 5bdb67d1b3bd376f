import EaselTesting
import Testing

@MainActor @Suite struct StyleFinishTests {
  private var halves: some View {
    HStack(spacing: 0) {
      Color.black
      Color.white
    }
  }

  @Test(arguments: [false, true]) func aMaterialBlursWhatIsBehindIt(inLayer: Bool) {
    let glass = Rectangle().fill(.ultraThinMaterial).frame(height: 50)
    let pixel = halves.overlay { if inLayer { glass.blur(radius: 0) } else { glass } }.pixels(
      300, 100)
    #expect(pixel(149, 5) == [0, 0, 0, 255] && pixel(150, 5) == [255, 255, 255, 255])
    #expect(abs(pixel(149, 50)[0] - pixel(150, 50)[0]) <= 4)
    // Far from the edge there is only the veil: 0.44 of a grey of 1 − 0.04/0.44.
    #expect(abs(pixel(5, 50)[0] - 102) <= 2 && abs(pixel(295, 50)[0] - 245) <= 2)
  }

  @Test func aMaterialFollowsWhatChangesBehindIt() throws {
    let color = Model(Color.black)
    let tester = run {
      ZStack {
        Live { color.value }
        Circle().fill(.ultraThinMaterial)
      }
    }
    for _ in 0..<3 { #expect(try tester.pixel(at: at(100, 100)).red < 110) }
    color.value = .white
    #expect(try tester.pixel(at: at(100, 100)).red > 240)
  }

  @Test func stackedMaterialsTakeNoExponentialTime() {
    let pixel = ZStack { ForEach(0..<30) { _ in Rectangle().fill(.thickMaterial) } }.pixels(8, 8)
    #expect(pixel(4, 4)[3] == 255)
  }

  @Test func aStyleCastsShadowsOutsideAndInside() {
    let dropped = Rectangle().fill(.red.shadow(.drop(color: .blue, radius: 0, x: 5))).padding(10)
      .pixels(40, 40)
    #expect(dropped(20, 20) == red && dropped(33, 20) == blue && dropped(8, 20) == nothing)
    let sunk = Rectangle().fill(.red.shadow(.inner(color: .blue, radius: 0, x: 5))).padding(10)
      .pixels(40, 40)
    #expect(
      sunk(12, 20) == blue && sunk(20, 20) == red && sunk(8, 20) == nothing
        && sunk(33, 20) == nothing)
  }

  @Test func aStyleBlendsInACanvasToo() {
    let pixel = Canvas { context, size in
      context.fill(Path(rect(0, 0, 20, 10)), with: .color(.red))
      context.fill(Path(rect(0, 0, 10, 10)), with: .style(.black.blendMode(.destinationOut)))
    }.pixels(20, 10)
    #expect(pixel(5, 5) == nothing && pixel(15, 5) == red)
  }

  @Test func aDeviceGradientMixesTheStoredNumbers() {
    let pixel = Rectangle().fill(Gradient(colors: [.black, .white]).colorSpace(.device)).pixels(
      1, 101)
    #expect(abs(pixel(0, 50)[0] - 128) <= 1)
  }

  @Test func theBackgroundStyleCanBeSet() {
    #expect(Color.clear.background().backgroundStyle(.red).pixels(4, 4)(1, 1) == red)
  }

  @Test func aRelativeShapeIsConcentric() {
    let pixel = ContainerRelativeShape().fill(.red).padding(10).containerShape(
      RoundedRectangle(cornerRadius: 30, style: .circular)
    ).pixels(100, 100)
    // The inner corner has a radius of 20, about (30, 30).
    #expect(pixel(14, 14) == nothing && pixel(17, 17) == red)
    #expect(ContainerRelativeShape().fill(.red).pixels(9, 9)(0, 0) == red)
  }

  @Test func anOutlineIsCutWhereItCrossesAShape() {
    let line = Path { $0.addLines([at(0, 10), at(100, 10)]) }
    let inside = line.lineIntersection(Path(ellipseIn: rect(40, 0, 20, 20))).boundingRect
    #expect(abs(inside.minX - 40) < 0.01 && abs(inside.maxX - 60) < 0.01)
    #expect(line.lineSubtraction(Path(rect(-5, 0, 35, 20))).boundingRect.minX.rounded() == 30)
  }

  @Test func redactedTextIsABlock() {
    let pixel = Text("i         i").font(.title).foregroundStyle(.red).redacted(
      reason: .placeholder
    ).pixels(200, 40)
    #expect(abs(pixel(100, 20)[3] - 41) <= 1)
  }
}
