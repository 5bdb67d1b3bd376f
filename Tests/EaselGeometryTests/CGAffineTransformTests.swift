import EaselGeometry
import TestSupport
import Testing

@Suite struct CGAffineTransformTests {
  @Test func modifiersActBeforeTheTransformAndConcatenationAfter() {
    let scale = CGAffineTransform(scaleX: 2, y: 3)
    let point = CGPoint(x: 1, y: 1)
    #expect(point.applying(scale.translatedBy(x: 10, y: 10)) == CGPoint(x: 22, y: 33))
    #expect(
      point.applying(scale.concatenating(CGAffineTransform(translationX: 10, y: 10)))
        == CGPoint(x: 12, y: 13))
  }

  @Test func aQuarterTurnTakesRightToDown() {
    let rect = CGRect(x: 0, y: 0, width: 4, height: 1).applying(
      CGAffineTransform(rotationAngle: .pi / 2))
    #expect(isClose(rect, CGRect(x: -1, y: 0, width: 1, height: 4)))
  }

  @Test func invertingUndoesATransformOrLeavesAFlatOneAlone() {
    let transform = CGAffineTransform(a: 2, b: 1, c: -1, d: 3, tx: 5, ty: 7)
    let back = CGPoint(x: 3, y: 4).applying(transform).applying(transform.inverted())
    #expect(isClose(back.x, 3) && isClose(back.y, 4))
    #expect(CGAffineTransform(scaleX: 0, y: 1).inverted() == CGAffineTransform(scaleX: 0, y: 1))
  }

  @Test func codesAsSixNumbers() throws {
    let transform = CGAffineTransform(1, 2, 3, 4, 5, 6)
    let data = try JSONEncoder().encode(transform)
    #expect(String(decoding: data, as: UTF8.self) == "[1,2,3,4,5,6]")
    #expect(try JSONDecoder().decode(CGAffineTransform.self, from: data) == transform)
  }
}
