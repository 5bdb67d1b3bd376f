import EaselShapes

/// A card, one point to its point. The editor, the gallery and every export show this same view.
struct CardView<Cover: View>: View {
  let card: Card
  let photos: PhotoSource
  /// The text that its cover stands in for while it is edited.
  var hidden: CardElement.ID?
  /// Laid over each element, and turned with it.
  @ViewBuilder let cover: (CardElement) -> Cover

  var body: some View {
    ZStack {
      BackgroundView(background: card.background).allowsHitTesting(false)
      ForEach(card.elements) { element in
        ElementView(element: element, photos: photos).opacity(element.id == hidden ? 0 : 1)
          .allowsHitTesting(false).accessibilityHidden(true).overlay { cover(element) }.posed(
            as: element, on: card)
      }
    }
    .frame(width: card.width, height: card.height).clipped().environment(\.colorScheme, .light)
  }
}

extension CardView where Cover == EmptyView {
  init(card: Card, photos: PhotoSource) { self.init(card: card, photos: photos) { _ in } }
}

extension View {
  /// Gives the view an element's place, in a stack that is centred on the card. It takes no room there.
  func posed(as element: CardElement, on card: Card) -> some View {
    frame(width: element.width, height: element.height).rotationEffect(.degrees(element.rotation))
      .offset(x: element.x - card.width / 2, y: element.y - card.height / 2).frame(
        width: 0, height: 0)
  }
}

private struct BackgroundView: View {
  let background: Background

  var body: some View {
    switch background.kind {
    case .color: background.color.color
    case .gradient:
      let x = cos(background.angle * .pi / 180) / 2
      let y = sin(background.angle * .pi / 180) / 2
      LinearGradient(
        colors: [background.color.color, background.secondColor.color],
        startPoint: UnitPoint(x: 0.5 - x, y: 0.5 - y), endPoint: UnitPoint(x: 0.5 + x, y: 0.5 + y))
    case .pattern:
      let side = background.tileSize
      ShapePattern(
        background.motif.spec, tileSize: CGSize(width: side, height: side), spacing: 0.6 * side,
        staggered: true
      )
      .foregroundStyle(background.secondColor.color).background(background.color.color)
    }
  }
}
