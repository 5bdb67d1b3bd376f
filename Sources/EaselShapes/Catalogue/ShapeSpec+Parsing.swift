import EaselSpelling
import Foundation

extension ShapeSpec {
  /// Reads a spec. Names and keys ignore letter case. A value out of range is an error.
  public init(_ text: String) throws(ShapeError) {
    let parts = text.split(
      separator: ":", maxSplits: 1, omittingEmptySubsequences: false)
    let name = parts[0].trimmingCharacters(in: .whitespacesAndNewlines).lowercased()
    var settings = try Setting.list(parts.dropFirst().first ?? "")
    if name == "svg" {
      try self.init(takingOutlineFrom: &settings)
    } else if let kind = ShapeKind.all.first(where: { $0.name == name }) {
      self.init(kind)
    } else {
      throw ShapeError(
        "there is no shape '\(name)'; the nearest is \(nearest(to: name, among: ShapeKind.all.map(\.name) + ["svg"]) ?? "")"
      )
    }
    for setting in settings { self[setting.key] = try value(of: setting) }
  }

  private init(takingOutlineFrom settings: inout [Setting]) throws(ShapeError) {
    let sources = settings.filter(\.isText)
    guard sources.count == 1 else {
      throw ShapeError("svg takes one outline, as in svg:file=logo.svg or 'svg:path=M0 0h9v9z'")
    }
    let source = sources[0]
    settings.removeAll(where: \.isText)
    let shape =
      source.key == "path"
      ? try SVGShape(pathData: source.value)
      : try SVGShape(contentsOf: URL(fileURLWithPath: source.value))
    guard !shape.path(in: CGRect(x: 0, y: 0, width: 1, height: 1)).isEmpty else {
      throw ShapeError("the path data draws nothing")
    }
    self.init(ShapeKind("svg", parameters: []) { _ in shape })
    self.source = "\(source.key)=\(source.value)"
    warnings = shape.unusedContent.map { "the shape leaves out \($0) in \(source.value)" }
  }

  private func value(of setting: Setting) throws(ShapeError) -> Double {
    let names = kind.parameters.map(\.name)
    guard let parameter = kind.parameters.first(where: { $0.name == setting.key }) else {
      let known = names.isEmpty ? "it has none" : "it has \(names.joined(separator: ", "))"
      throw ShapeError(
        "\(kind.name) has no parameter '\(setting.key)' (\(known))"
          + suggestion(for: setting.key, among: names))
    }
    let words: [String: Double] =
      parameter.name == "stretch" ? ["true": 1, "yes": 1, "false": 0, "no": 0] : [:]
    guard let value = Double(setting.value) ?? words[setting.value.lowercased()],
      parameter.range.contains(value),
      !parameter.isWholeNumber || value == value.rounded()
    else {
      let range =
        "from \(parameter.range.lowerBound.specText) to \(parameter.range.upperBound.specText)"
      throw ShapeError(
        "\(kind.name)'s \(parameter.name) must be a \(parameter.isWholeNumber ? "whole " : "")number \(range), not '\(setting.value)'"
      )
    }
    return value
  }
}

private struct Setting {
  let key: String
  var value: String

  /// File names and path data may hold commas.
  var isText: Bool { key == "file" || key == "path" }

  static func list(_ text: Substring) throws(ShapeError) -> [Setting] {
    var settings: [Setting] = []
    for piece in text.split(separator: ",", omittingEmptySubsequences: false) {
      if let equals = piece.firstIndex(of: "=") {
        let key = piece[..<equals].trimmingCharacters(in: .whitespacesAndNewlines)
          .lowercased()
        guard !settings.contains(where: { $0.key == key }) else {
          throw ShapeError("\(key) is given twice")
        }
        settings.append(Setting(key: key, value: String(piece[equals...].dropFirst())))
      } else if settings.last?.isText == true {
        settings[settings.count - 1].value += ",\(piece)"
      } else if !piece.allSatisfy(\.isWhitespace) {
        let hint =
          piece.allSatisfy(\.isNumber) && !settings.isEmpty
          ? "; write decimals with a point, as in 0.5" : ""
        throw ShapeError("expected key=value, but found '\(piece)'\(hint)")
      }
    }
    return settings.map {
      Setting(key: $0.key, value: $0.value.trimmingCharacters(in: .whitespacesAndNewlines))
    }
  }
}
