import EaselTesting

extension ModifierTable {
  @Rows static var animation: [Row] {
    Row("animation(_:value:)", after: .setFlag) { v in
      moving(v).animation(pace(v, 0), value: v.flag.value && !v.isOn(1))
    }
    Row("animation(_:)", after: .setFlag) { v in moving(v).animation(pace(v, 0)) }
    Row("transaction(_:)", after: .setFlag) { v in
      let animation = pace(v, 0)
      return moving(v).transaction { $0.animation = animation }
    }
    Row("transaction(value:_:)", after: .setFlag) { v in
      let animation = pace(v, 1)
      return moving(v).transaction(value: v.flag.value && !v.isOn(0)) { $0.animation = animation }
    }
    Row("animation(_:body:)", after: .setFlag) { v in
      let x = travel(v) + v.number(1)
      return tile.animation(pace(v, 0)) { $0.offset(x: x) }
    }
    Row("transaction(_:body:)", after: .setFlag) { v in
      let x = travel(v) + v.number(1)
      let animation = pace(v, 0)
      return tile.transaction({ $0.animation = animation }, body: { $0.offset(x: x) })
    }
    Row("transition(_:)", after: .setFlag) { v in
      inserting(tile.transition(v(0, AnyTransition.opacity, AnyTransition.scale)), v)
    }
    Row("transition(_:)", after: .setFlag) { v in
      inserting(tile.transition(OffsetTransition(size(v(0, 20, 50), 0))), v)
    }
    Row("keyframeAnimator(initialValue:trigger:content:keyframes:)", after: .setFlag) { v in
      let y = v.number(2)
      let end = v.number(3) * 10
      return tile.keyframeAnimator(initialValue: v.number(0), trigger: v.flag.value && !v.isOn(1)) {
        view, x in
        view.offset(x: x, y: y)
      } keyframes: { _ in
        LinearKeyframe(end, duration: 0.25)
      }
    }
    Row("keyframeAnimator(initialValue:repeating:content:keyframes:)", after: .wait) { v in
      let y = v.number(2)
      let end = v.number(3) * 10
      return tile.keyframeAnimator(initialValue: v.number(0), repeating: !v.isOn(1)) { view, x in
        view.offset(x: x, y: y)
      } keyframes: { _ in
        LinearKeyframe(end, duration: 0.2)
      }
    }
    Row("phaseAnimator(_:content:animation:)", after: .wait) { v in
      tile.phaseAnimator([v.number(0), 50]) { view, x in
        view.offset(x: x, y: v.number(1))
      } animation: { _ in
        pace(v, 2)
      }
    }
    Row("phaseAnimator(_:trigger:content:animation:)", after: .setFlag) { v in
      tile.phaseAnimator([v.number(0), 50], trigger: v.flag.value && !v.isOn(1)) { view, x in
        view.offset(x: x, y: v.number(2))
      } animation: { _ in
        pace(v, 3)
      }
    }
    Row("matchedGeometryEffect(id:in:properties:anchor:isSource:)") { v in Matching(v: v) }
  }

  private static func pace(_ v: ModifierTrial, _ index: Int) -> Animation {
    .linear(duration: v(index, 1, 0.5))
  }
  private static func travel(_ v: ModifierTrial) -> CGFloat { v.flag.value ? 50 : 0 }
  private static func moving(_ v: ModifierTrial) -> some View { tile.offset(x: travel(v)) }

  private static func inserting(_ content: some View, _ v: ModifierTrial) -> some View {
    ZStack { if v.flag.value { content } }.animation(.linear(duration: 1), value: v.flag.value)
  }
}

private struct Matching: View {
  let v: ModifierTrial
  @Namespace private var shared: Namespace.ID
  @Namespace private var other: Namespace.ID

  var body: some View {
    VStack {
      ModifierTable.tile.matchedGeometryEffect(id: "One", in: shared)
      ModifierTable.dot.matchedGeometryEffect(
        id: v.string(0), in: v(1, shared, other), properties: v(2, .position, .size),
        anchor: v.anchor(3), isSource: v.isOn(4))
    }
  }
}
