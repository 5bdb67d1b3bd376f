/// A target together with the project that declares it.
struct ProjectTarget {
  var project: Project
  var declared: DeclaredTarget

  var target: Target { declared.target }
}

extension Project {
  var allTargets: [ProjectTarget] { targets.map { ProjectTarget(project: self, declared: $0) } }
}

/// Looks up the dependencies of targets, reading other projects and packages as it needs them.
final class TargetGraph {
  private struct Links {
    var targets: [ProjectTarget] = []
    var missing: [String] = []
    var warnings: [String] = []
    /// The targets that have been looked up, which stops cycles of those that build no module.
    var visited: Set<[String]> = []
  }

  private let catalog: ProjectCatalog
  let packageFinder: PackageFinder
  private var knownLinks: [String: Links] = [:]

  init(catalog: ProjectCatalog) {
    self.catalog = catalog
    self.packageFinder = PackageFinder(catalog: catalog)
  }

  /// `roots` and all that they depend on, each after its dependencies, with its links filled in.
  /// The link that would close a cycle is dropped.
  func closure(of roots: [ProjectTarget]) throws -> [ProjectTarget] {
    var ordered: [ProjectTarget] = []
    var isFinished: [String: Bool] = [:]
    var pending = roots.reversed().map { (node: $0, isReady: false) }
    while var (node, isReady) = pending.popLast() {
      let links = try links(of: node)
      guard isReady else {
        guard isFinished[node.target.id] == nil else { continue }
        isFinished[node.target.id] = false
        isReady = true
        pending.append((node, isReady))
        pending += links.targets.reversed().map { ($0, false) }
        continue
      }
      node.declared.warnings += links.warnings
      node.declared.target.missingProducts = links.missing.unique().sorted()
      for other in links.targets.map(\.target).unique(by: \.id) {
        if isFinished[other.id] == true {
          node.declared.target.dependencies.append(other.id)
        } else {
          node.declared.warnings.append(
            "\(node.project.path): \(node.target.name) depends on \(other.name) in a cycle, "
              + "so it is built without it")
        }
      }
      isFinished[node.target.id] = true
      ordered.append(node)
    }
    return ordered
  }

  private func links(of node: ProjectTarget) throws -> Links {
    if let known = knownLinks[node.target.id] { return known }
    var links = Links()
    try add(node.declared.needs, of: node.project, for: node.target.platform, to: &links)
    knownLinks[node.target.id] = links
    return links
  }

  private func add(
    _ needs: [Dependency], of project: Project, for platform: Target.Platform, to links: inout Links
  ) throws {
    let builtIn = catalog.reader.builtInModules
    for need in needs {
      switch need {
      case .target(let name, _) where builtIn.contains(name),
        .product(let name, _) where builtIn.contains(name),
        .missing(let name) where builtIn.contains(name):
        continue
      case .missing(let name):
        links.missing.append(name)
      case .target(let name, nil):
        try addTarget(name, of: project, for: platform, to: &links)
      case .target(let name, let path?):
        let found = catalog.disk.find(path)?.path ?? path
        if let other = try catalog.project(at: found) {
          try addTarget(name, of: other, for: platform, to: &links)
        } else {
          links.missing.append(name)
          links.warnings += catalog.damage[found].map { ["\($0). Its targets are missing"] } ?? []
        }
      case .linked(let file):
        guard let builder = try builder(of: file, near: project) else { continue }
        try addTarget(builder.target.name, of: builder.project, for: platform, to: &links)
      case .product(let name, let reference):
        let package = try packageFinder.package(
          with: name, named: reference, from: project, for: platform, warnings: &links.warnings)
        guard let package, let targets = package.products[name] else {
          links.missing.append(name)
          continue
        }
        try add(targets.map { .target($0) }, of: package, for: platform, to: &links)
      }
    }
  }

  private func addTarget(
    _ name: String, of project: Project, for platform: Target.Platform, to links: inout Links
  ) throws {
    guard links.visited.insert([project.path, name]).inserted else { return }
    guard let declared = project.targets.first(where: { $0.target.name == name }) else {
      return try add(project.substitutes[name] ?? [], of: project, for: platform, to: &links)
    }
    // An app embeds its extensions, and does not import them.
    if declared.target.kind == .application, !project.isPackage { return }
    if declared.target.sources.isEmpty {
      links.missing.append(declared.target.moduleName)
      links.warnings += declared.warnings
      try add(declared.needs, of: project, for: platform, to: &links)
    } else {
      links.targets.append(ProjectTarget(project: project, declared: declared))
    }
  }

  /// The target that builds a linked file, in the project, its sub-projects or its workspace.
  private func builder(of file: String, near project: Project) throws -> ProjectTarget? {
    guard ["framework", "a", "dylib"].contains(file.fileExtension) else { return nil }
    let name = String(file.fileStem.trimmingPrefix(file.fileExtension == "framework" ? "" : "lib"))
    let builds = { (node: ProjectTarget) in
      node.target.kind == .framework && node.declared.productName == name
    }
    if let own = project.allTargets.first(where: builds) { return own }
    for path in try project.subprojects + packageFinder.workspaceMembers(beside: project)
    where path.fileExtension == "xcodeproj" {
      let other = try catalog.project(at: catalog.disk.find(path)?.path ?? path)
      if let found = other?.allTargets.first(where: builds) { return found }
    }
    return nil
  }
}
