// On iOS these come from key-value coding, which Linux lacks.
extension UserDefaults {
  public func value(forKey key: String) -> Any? { object(forKey: key) }

  /// Nil removes the value. One that a property list cannot hold is not stored, and gives a warning.
  public func setValue(_ value: Any?, forKey key: String) {
    guard let value else { return removeObject(forKey: key) }
    guard Self.isPropertyList(value) else {
      return Diagnostics.warn("UserDefaults cannot hold the \(type(of: value)) given for '\(key)'")
    }
    set(value, forKey: key)
  }

  private static func isPropertyList(_ value: Any) -> Bool {
    switch value {
    case let array as [Any]: array.allSatisfy(isPropertyList)
    case let dictionary as [String: Any]: dictionary.values.allSatisfy(isPropertyList)
    case is String, is Data, is Date, is Bool, is NSNumber: true
    default: value is any BinaryInteger || value is any BinaryFloatingPoint
    }
  }
}
