import Foundation

/// Works out which targets the files and folders of a command line belong to.
///
/// It writes nothing and fetches nothing. Each call of `select` reads the disk afresh.
package struct ProjectReader {
  let packageFolders: [String]
  let builtInModules: Set<String>
  let dumpPackage: (String) throws -> Data

  /// - Parameters:
  ///   - packageFolders: Folders that hold checkouts of remote packages, or are one.
  ///   - builtInModules: Easel's own modules, which are never targets or missing products.
  ///   - dumpPackage: Gives the JSON of `swift package dump-package` for a package's folder.
  ///     One selection calls it at most once for each package, and only for those that it needs.
  package init(
    packageFolders: [String], builtInModules: Set<String>,
    dumpPackage: @escaping (String) throws -> Data
  ) {
    self.packageFolders = packageFolders
    self.builtInModules = builtInModules
    self.dumpPackage = dumpPackage
  }

  /// - Parameter targetName: If given, only the previews of targets with that name are drawn.
  /// - Throws: `ProjectError`.
  package func select(_ operands: [String], targetName: String?) throws -> Selection {
    var selector = OperandSelector(catalog: ProjectCatalog(reader: self), targetName: targetName)
    for operand in operands { try selector.add(operand) }
    return try selector.finish()
  }
}
