/// A view that is shown over the whole stage, and takes all input while it is in front.
package struct Presentation: Identifiable {
  package let id: ObjectIdentifier
  /// Later ones are in front.
  package let order: Int
  package let view: AnyView

  package init(id: ObjectIdentifier, order: Int, view: AnyView) {
    self.id = id
    self.order = order
    self.view = view
  }
}

/// The presentations that cover a tree's content.
package final class Presentations: GraphFeature {
  package let list: Tracked<[Presentation]> = Tracked([])

  package init() {}

  package func graphDidClose() { list.value = [] }
}

nonisolated struct PresentationStack: View {
  let list: Tracked<[Presentation]>

  @MainActor var body: some View {
    ForEach(list.value) { presentation in
      ZStack { presentation.view }.frame(maxWidth: .infinity, maxHeight: .infinity)
        .transition(.identity)
    }
  }
}
