/// A small animation of the symbols in a view. Easel's icons have one layer, which moves whole.
public protocol SymbolEffect: Hashable, Sendable {
  var _look: _SymbolLook { get }
}

/// One that plays when a value changes.
public protocol DiscreteSymbolEffect {}
/// One that lasts while it is active.
public protocol IndefiniteSymbolEffect {}

/// How a symbol looks at the height of an effect.
public struct _SymbolLook: Hashable, Sendable {
  var scale: Double = 1
  var opacity: Double = 1
  var degrees: Double = 0
  /// The seconds there and back; nil for a look that is held.
  var period: Double?
}

extension SymbolEffect {
  public var byLayer: Self { self }
  public var wholeSymbol: Self { self }
}

public struct BounceSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
  public var _look: _SymbolLook = _SymbolLook(scale: 1.25, period: 0.4)

  public var up: Self { Self() }
  public var down: Self { Self(_look: _SymbolLook(scale: 0.8, period: 0.4)) }
}

public struct PulseSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
  public var _look: _SymbolLook { _SymbolLook(opacity: 0.3, period: 2) }
}

public struct VariableColorSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect
{
  public var _look: _SymbolLook { _SymbolLook(opacity: 0.3, period: 1) }

  public var iterative: Self { self }
  public var cumulative: Self { self }
  public var reversing: Self { self }
  public var nonReversing: Self { self }
  public var hideInactiveLayers: Self { self }
  public var dimInactiveLayers: Self { self }
}

public struct ScaleSymbolEffect: SymbolEffect, IndefiniteSymbolEffect {
  public var _look: _SymbolLook = _SymbolLook(scale: 1.25)

  public var up: Self { Self() }
  public var down: Self { Self(_look: _SymbolLook(scale: 0.75)) }
}

public struct DisappearSymbolEffect: SymbolEffect, IndefiniteSymbolEffect {
  public var _look: _SymbolLook { _SymbolLook(scale: 0.5, opacity: 0) }
}

public struct BreatheSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
  public var _look: _SymbolLook { _SymbolLook(scale: 1.2, period: 3) }
}

public struct WiggleSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
  public var _look: _SymbolLook { _SymbolLook(degrees: 12, period: 0.4) }
}

/// For `contentTransition`.
public struct ReplaceSymbolEffect: SymbolEffect {
  public var _look: _SymbolLook { _SymbolLook() }

  public var downUp: Self { self }
  public var upUp: Self { self }
  public var offUp: Self { self }
}

extension SymbolEffect where Self == BounceSymbolEffect {
  public static var bounce: Self { Self() }
}

extension SymbolEffect where Self == PulseSymbolEffect {
  public static var pulse: Self { Self() }
}

extension SymbolEffect where Self == VariableColorSymbolEffect {
  public static var variableColor: Self { Self() }
}

extension SymbolEffect where Self == ScaleSymbolEffect {
  public static var scale: Self { Self() }
}

extension SymbolEffect where Self == DisappearSymbolEffect {
  public static var disappear: Self { Self() }
}

extension SymbolEffect where Self == BreatheSymbolEffect {
  public static var breathe: Self { Self() }
}

extension SymbolEffect where Self == WiggleSymbolEffect {
  public static var wiggle: Self { Self() }
}

extension SymbolEffect where Self == ReplaceSymbolEffect {
  public static var replace: Self { Self() }
}
