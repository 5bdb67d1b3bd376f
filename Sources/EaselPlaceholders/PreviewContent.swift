import EaselUI

/// Holds the statements of a `#Preview` that end in a `return`. In a view builder, the compiler would
/// blame any error among them on that `return`.
@MainActor public func _previewContent(_ content: @MainActor () -> any View) -> AnyView {
  AnyView(content())
}
