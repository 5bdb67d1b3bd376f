import EaselReplacements
import SwiftIfConfig
import SwiftSyntax

/// Answers `#if` as Xcode's canvas for an iPhone does, or as Linux does.
struct PlatformConfiguration: BuildConfiguration {
  let conditions: CompilationConditions

  /// Whether a module exists on this machine, whatever the platform.
  func exists(_ module: String) -> Bool {
    conditions.modules.contains(module) || SystemModules.everywhere.contains(module)
      || SystemModules.linuxOnly.contains(module)
  }

  func canImport(importPath: [(TokenSyntax, String)], version: CanImportVersion) -> Bool {
    guard let module = importPath.first?.1 else { return false }
    if conditions.missingModules.contains(module) { return true }
    guard conditions.isIOS else { return exists(module) }
    return SystemModules.iOSOnly.contains(module)
      || (exists(module) && !SystemModules.linuxOnly.contains(module))
  }

  func isCustomConditionSet(name: String) -> Bool { conditions.flags.contains(name) }
  func hasFeature(name: String) -> Bool { conditions.features.contains(name) }
  func hasAttribute(name: String) -> Bool { true }
  func isActiveTargetOS(name: String) -> Bool { name == (conditions.isIOS ? "iOS" : "Linux") }

  /// Code that tests the architecture needs the one that it will run on.
  func isActiveTargetArchitecture(name: String) -> Bool {
    #if arch(arm64)
      name == "arm64"
    #else
      name == "x86_64"
    #endif
  }

  func isActiveTargetEnvironment(name: String) -> Bool { conditions.isIOS && name == "simulator" }
  func isActiveTargetRuntime(name: String) -> Bool { name == "_Native" || name == "_multithreaded" }
  func isActiveTargetPointerAuthentication(name: String) -> Bool { name == "_none" }
  func isActiveTargetObjectFormat(name: String) -> Bool { name == "ELF" }

  var targetPointerBitWidth: Int { Int.bitWidth }
  var targetAtomicBitWidths: [Int] { [8, 16, 32, 64, 128] }
  var endianness: Endianness { .little }

  var languageVersion: VersionTuple {
    switch conditions.swiftVersion {
    case ...4: VersionTuple(4, 2)
    case 5: VersionTuple(5, 10)
    default: compilerVersion
    }
  }

  var compilerVersion: VersionTuple {
    #if compiler(>=6.4)
      VersionTuple(6, 4)
    #else
      VersionTuple(6, 3)
    #endif
  }
}
