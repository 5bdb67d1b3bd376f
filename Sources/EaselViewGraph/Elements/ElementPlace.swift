/// Lets a view's actions find its element.
package final class ElementPlace {
  package weak var element: Element?

  package init() {}
}

package nonisolated struct ElementPlaceModifier: ElementModifier {
  package let place: ElementPlace

  package init(place: ElementPlace) { self.place = place }

  package func placing(_ element: Element, in graph: Graph, content: () -> Void) {
    place.element = element
    content()
  }
}
