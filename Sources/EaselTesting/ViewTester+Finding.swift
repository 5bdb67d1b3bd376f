/// A view as accessibility describes it, at the moment it was found.
public struct FoundView {
  let item: AccessibleItem

  /// Its text, or what `accessibilityLabel` gave it.
  public var label: String { item.label }
  /// Such as a slider's percentage, or a field's text.
  public var value: String? { item.value }
  /// What `accessibilityHint` gave it.
  public var hint: String? { item.hint }
  /// What `accessibilityIdentifier` gave it.
  public var identifier: String? { item.identifier }
  /// Whether it is a button, selected, and so on.
  public var traits: AccessibilityTraits { item.traits }
  /// False under `disabled`.
  public var isEnabled: Bool { item.isEnabled }
  /// Whether ``ViewTester/adjust(_:_:)`` works on it.
  public var isAdjustable: Bool { item.adjustment != nil }
  /// A box around the view as it is shown.
  public var frame: CGRect { item.frame }
  /// The middle of ``frame``.
  public var center: CGPoint { CGPoint(x: frame.midX, y: frame.midY) }
}

extension ViewTester {
  /// All that accessibility can reach, in order. A sheet, an alert or a menu hides what is behind it.
  public var views: [FoundView] {
    refresh()
    return view.accessibleItems.map(FoundView.init)
  }

  /// The labels of ``views``, less the empty ones.
  public var labels: [String] { views.map(\.label).filter { !$0.isEmpty } }

  /// The views that have this accessibility label or identifier.
  public func findAll(_ label: String) -> [FoundView] {
    views.filter { $0.label == label || $0.identifier == label }
  }

  /// The one view that has this label or identifier. A control comes before plain text of the same words.
  public func find(_ label: String) throws(TesterError) -> FoundView {
    let all = findAll(label)
    let controls = all.filter { !$0.traits.contains(.isStaticText) }
    let best = controls.isEmpty ? all : controls
    guard let first = best.first else { throw .notFound(label, among: labels) }
    guard best.count == 1 else { throw .ambiguous(label, count: best.count) }
    return first
  }

  /// Performs a view's main action, or a named one, as a screen reader would, even if the view is out of sight.
  public func activate(_ label: String, action name: String? = nil) throws(TesterError) {
    let item = try find(label).item
    guard let action = name.map({ item.actions[$0] }) ?? item.activation else {
      throw .unsupported(action: name ?? "activate", label: label)
    }
    reporting { try view.perform(action) }
    refresh()
  }

  /// Raises or lowers an adjustable view by one step, as a screen reader would.
  public func adjust(_ label: String, _ direction: AccessibilityAdjustmentDirection)
    throws(TesterError)
  {
    guard let adjust = try find(label).item.adjustment else {
      throw .unsupported(action: "adjust", label: label)
    }
    reporting { try view.perform { adjust(direction) } }
    refresh()
  }
}
