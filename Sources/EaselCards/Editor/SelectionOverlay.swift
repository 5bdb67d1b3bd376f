import EaselShapes

/// The outline and handles of the selected element. They keep their size on the screen at any zoom.
struct SelectionOverlay: View {
  let editor: CardEditor
  let element: CardElement
  let zoom: Double

  var body: some View {
    ZStack {
      Group {
        element.shape.stroke(.white, style: StrokeStyle(lineWidth: 3.5 / zoom, lineJoin: .round))
        element.shape.stroke(
          .tint,
          style: StrokeStyle(
            lineWidth: 2 / zoom, lineJoin: .round,
            dash: editor.mode == .arranging ? [] : [6 / zoom, 4 / zoom]))
      }
      .allowsHitTesting(false)
      if editor.mode == .arranging {
        Rectangle().stroke(.tint.opacity(0.35), lineWidth: 1 / zoom).allowsHitTesting(false)
        ForEach(element.handles.filter(hasRoom), id: \.self) { handle in
          knob(side: handle.isCorner ? 12 : 9).accessibilityLabel(handle.name)
            .elementDrag(editor, selecting: element.id) {
              $0.resized(by: handle, distance: $1.translation)
            }
            .scaleEffect(1 / zoom).offset(
              x: handle.x * element.width / 2, y: handle.y * element.height / 2)
        }
        knob(side: 20).overlay {
          Image(systemName: "arrow.clockwise").font(.system(size: 10)).foregroundStyle(.tint)
        }
        .accessibilityElement().accessibilityLabel("Rotate")
        .elementDrag(editor, selecting: element.id) { $0.turned(toward: $1.location) }
        .scaleEffect(1 / zoom).offset(y: -element.height / 2 - 26 / zoom)
      }
    }
  }

  /// On a small element, side handles would leave nothing to drag it by.
  private func hasRoom(for handle: Handle) -> Bool {
    handle.isCorner || element.text != nil || min(element.width, element.height) * zoom > 48
  }

  private func knob(side: CGFloat) -> some View {
    Circle().fill(.white).strokeBorder(.tint, lineWidth: 1.5).frame(width: side, height: side)
      .padding(3)
      .contentShape(Circle()).fixedSize().frame(width: 0, height: 0)
  }
}
