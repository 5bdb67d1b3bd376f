/// A shape of the catalogue, chosen by text that can be typed or stored.
///
///     try ShapeSpec("star:points=7,corner=0.1").fill(.yellow)
///
/// A spec is `name` or `name:key=value,key=value`, where lengths are fractions of the frame's
/// shorter side. `svg:file=logo.svg` and `svg:path=M0 0h9v9z` take an outline from SVG.
public struct ShapeSpec: InsettableShape {
  /// The entry of the catalogue that it names.
  public let kind: ShapeKind
  /// One for each of the kind's parameters.
  private var values: [Double]
  /// For an SVG, the setting that gave its outline.
  var source: String?
  /// A sentence for each thing in an SVG file that the shape leaves out.
  public internal(set) var warnings: [String] = []

  /// The SVG file that the outline was read from.
  package var file: String? {
    source.flatMap { $0.hasPrefix("file=") ? String($0.dropFirst(5)) : nil }
  }

  /// The shape with its default values.
  public init(_ kind: ShapeKind) {
    self.kind = kind
    values = kind.parameters.map(\.defaultValue)
  }

  /// The value of a parameter; nil if the kind has none of that name. What is set is clamped.
  public subscript(parameter: String) -> Double? {
    get { index(of: parameter).map { values[$0] } }
    set {
      guard let index = index(of: parameter) else { return }
      let limits = kind.parameters[index]
      let value = (newValue ?? limits.defaultValue).limited(to: limits.range)
      values[index] = limits.isWholeNumber ? value.rounded() : value
    }
  }

  /// The outline, fitted to `rect`.
  public func path(in rect: CGRect) -> Path { kind.make(values).path(in: rect) }

  /// The outline, moved inwards by `amount` all round.
  public func inset(by amount: CGFloat) -> some InsettableShape {
    UniformInset(base: self, amount: amount)
  }

  /// The values of its parameters.
  public var animatableData: AnimatableNumbers {
    get { AnimatableNumbers(values) }
    set {
      for (index, parameter) in kind.parameters.enumerated() {
        self[parameter.name] = newValue[index]
      }
    }
  }

  private func index(of parameter: String) -> Int? {
    kind.parameters.firstIndex { $0.name == parameter }
  }
}

extension ShapeSpec: Hashable, Codable, CustomStringConvertible {
  /// The spec as text, without the values that are defaults.
  public var description: String {
    let changed = zip(kind.parameters, values).filter { $0.defaultValue != $1 }.map {
      "\($0.name)=\($1.specText)"
    }
    let settings = (source.map { [$0] } ?? []) + changed
    return settings.isEmpty ? kind.name : "\(kind.name):\(settings.joined(separator: ","))"
  }

  public static func == (lhs: ShapeSpec, rhs: ShapeSpec) -> Bool {
    lhs.description == rhs.description
  }

  public func hash(into hasher: inout Hasher) { hasher.combine(description) }

  public init(from decoder: any Decoder) throws { try self.init(String(from: decoder)) }

  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}

extension Double {
  /// The shortest text that reads back as this number.
  package var specText: String { Int(exactly: self).map(String.init) ?? description }
}
