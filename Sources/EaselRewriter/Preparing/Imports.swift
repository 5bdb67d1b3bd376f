import SwiftSyntax

/// Removes the imports of modules that do not exist, and adds what they and Foundation bring on iOS.
struct Imports {
  private static let networking: [String] = ["FoundationNetworking", "EaselNetworking"]
  private static let modulesBroughtByFoundation: [String] = ["Observation", "EaselFoundation"]
  /// Only these names of `EaselUI` come with Foundation, so that a model's own `Image` or `State`
  /// meets no rival.
  private static let declarationsBroughtByFoundation: [String] = [
    "class EaselFoundation.DateIntervalFormatter", "protocol EaselUI.ObservableObject",
    "struct EaselUI.Published", "struct EaselUI.LocalizedStringResource",
    "protocol EaselUI.CustomLocalizedStringResourceConvertible",
  ]
  private static let partsOfSwiftUI: Set<String> = [
    "SwiftUICore", "DeveloperToolsSupport", "Symbols", "QuartzCore",
  ]

  private(set) var edits: [Edit] = []
  private(set) var missing: [String] = []
  private(set) var implicit: [String] = ["EaselPlaceholders"]

  init(in tree: SourceFileSyntax, platform: PlatformConfiguration) {
    var importsAny = false
    var importsSwiftUI = false
    for statement in tree.statements {
      guard let declaration = statement.item.as(ImportDeclSyntax.self),
        let module = declaration.path.first?.name.text
      else { continue }
      importsAny = true
      if module == "SwiftUI" && declaration.path.count == 1 { importsSwiftUI = true }
      guard declaration.namesSubmodule || !platform.exists(module) else { continue }
      edits.append(Edit(statement.byteRange, text: ""))
      if platform.exists(module) {
        implicit.append(module)
      } else if Self.partsOfSwiftUI.contains(module) {
        implicit.append("SwiftUI")
      } else {
        missing.append(module)
      }
    }
    // Nearly every framework exports Foundation.
    if !importsSwiftUI && (!missing.isEmpty || (importsAny && platform.conditions.isIOS)) {
      implicit.append("Foundation")
    }
    guard importsAny && platform.conditions.isIOS else { return }
    // For each file, the compiler goes through the imports of all. So none is added that SwiftUI makes needless.
    let names = tree.identifiers
    implicit += Self.networking + (importsSwiftUI ? [] : Self.modulesBroughtByFoundation)
    implicit += Self.declarationsBroughtByFoundation.filter { declaration in
      !importsSwiftUI || names.contains { declaration.hasSuffix(".\($0)") }
    }
    for token in tree.tokens(viewMode: .sourceAccurate) where token.qualifiesNetworkingType {
      edits.append(Edit(token.byteRange, text: "FoundationNetworking"))
    }
    if names.contains(where: { $0.hasPrefix("XMLParser") }) {
      implicit.append("FoundationXML")
    }
  }
}

extension TokenSyntax {
  private static let networkingPrefixes: [String] = [
    "URLRequest", "URLResponse", "URLSession", "URLCache", "URLCredential", "HTTP",
  ]

  /// Whether it is the first word of a name such as `Foundation.URLRequest`.
  fileprivate var qualifiesNetworkingType: Bool {
    guard text == "Foundation", let dot = nextToken(viewMode: .sourceAccurate), dot.text == ".",
      let name = dot.nextToken(viewMode: .sourceAccurate)?.text
    else { return false }
    return Self.networkingPrefixes.contains(where: name.hasPrefix)
  }
}

extension ImportDeclSyntax {
  /// Such as `import UIKit.UIImage`, which only a module written in C allows.
  fileprivate var namesSubmodule: Bool { importKindSpecifier == nil && path.count > 1 }
}
