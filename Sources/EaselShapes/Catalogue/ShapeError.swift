/// What is wrong with a shape's spec, path data or file, where, and what would be right.
public struct ShapeError: Error, Equatable, CustomStringConvertible {
  /// What was wrong, and what to write instead.
  public let description: String
  package let isAboutFile: Bool

  init(_ description: String, isAboutFile: Bool = false) {
    self.description = description
    self.isAboutFile = isAboutFile
  }
}
