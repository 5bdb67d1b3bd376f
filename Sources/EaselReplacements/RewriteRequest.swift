/// What the rewriter program reads, as JSON. It answers with a ``RewrittenFile`` for each file.
package struct RewriteRequest: Codable, Sendable {
  package struct File: Codable, Sendable {
    /// The user's path, which diagnostics, line tables and its previews are to name.
    package let path: String
    package let text: String
    package let replacements: [Replacement]
    /// From compiling the text with exactly these replacements.
    package let errors: [CompilerError]

    package init(
      path: String, text: String, replacements: [Replacement],
      errors: [CompilerError]
    ) {
      self.path = path
      self.text = text
      self.replacements = replacements
      self.errors = errors
    }
  }

  package let conditions: CompilationConditions
  package let files: [File]
  package let names: ModuleNames

  package init(conditions: CompilationConditions, files: [File], names: ModuleNames) {
    self.conditions = conditions
    self.files = files
    self.names = names
  }
}

/// What one file needs to know of its whole module, and of those that it imports.
package struct ModuleNames: Codable, Sendable {
  /// As in ``Replacement/removedNames``.
  package var removed: Set<String> = []
  /// The names that protocols require.
  package var requirements: Set<String> = []

  package init() {}
}

/// What decides a module's `#if` and `import` lines.
package struct CompilationConditions: Codable, Equatable, Sendable {
  package var isIOS: Bool = true
  package var swiftVersion: Int = 5
  package var flags: [String] = []
  package var features: [String] = []
  /// The modules that can be imported here, other than the toolchain's.
  package var modules: [String] = []
  /// Modules that Xcode's build would have, and this one lacks.
  package var missingModules: [String] = []

  package init() {}
}

package struct RewrittenFile: Codable, Sendable {
  /// Ready to compile. Each line is reported as the line of the user's file that it came from.
  package let text: String
  package let outline: FileOutline
  package let replacements: [Replacement]

  package init(text: String, outline: FileOutline, replacements: [Replacement]) {
    self.text = text
    self.outline = outline
    self.replacements = replacements
  }
}
