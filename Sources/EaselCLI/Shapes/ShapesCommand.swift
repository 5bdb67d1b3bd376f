import EaselArguments
import EaselShapes

/// `easel shapes`: lists the catalogue.
struct ShapesCommand: Command {
  static let name: String = "shapes"
  static let operands: String = ""
  static let summary: String =
    "List the shapes of the catalogue, each with its parameters, their defaults and ranges."
  static let examples: [String] = ["shapes | grep star"]
  static let options: [Option] = []

  static func run(_ arguments: Arguments, console: Console) throws {
    guard arguments.operands.isEmpty else {
      throw UsageError("easel shapes takes no name; to draw a shape, use easel shape")
    }
    for kind in ShapeKind.all {
      let parameters = kind.parameters.map {
        "\($0.name)=\($0.defaultValue.specText) (\($0.range.lowerBound.specText)...\($0.range.upperBound.specText))"
      }
      console.output(([kind.name] + parameters).joined(separator: "  "))
    }
  }
}
