/// The name of a colour set, and the bundle that holds it.
public struct ColorResource: Hashable, Sendable {
  package let name: String
  package let bundle: Bundle

  public init(name: String, bundle: Bundle) {
    self.name = name
    self.bundle = bundle
  }
}

extension Color {
  /// A colour set that is not there is clear, and gives a warning.
  public init(_ resource: ColorResource) { self.init(resource.name, bundle: resource.bundle) }
}
