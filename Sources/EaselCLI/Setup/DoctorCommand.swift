import EaselArguments
import EaselCodecs
import EaselPreviews
import EaselText
import EaselUI

/// `easel doctor`: says what is installed, and what to install.
struct DoctorCommand: Command {
  private struct Requirement {
    let name: String
    let use: String
    /// Nil if it is there.
    let remedy: String?
  }

  static let name: String = "doctor"
  static let operands: String = ""
  static let summary: String =
    "Say what is installed, and what to install. It fails only if text cannot be drawn."
  static let options: [Option] = []
  static let examples: [String] = []

  static func run(_ arguments: Arguments, console: Console) throws {
    guard arguments.operands.isEmpty else { throw UsageError("easel doctor takes no arguments") }
    let environment = ProcessInfo.processInfo.environment
    let systemFont = font("Inter", use: "the system font", package: "fonts-inter")
    let needs = [
      Requirement(
        name: "Swift", use: "easel render, show, test, inspect and mcp", remedy: compilerRemedy()),
      systemFont,
      font("Quicksand", use: "rounded text", package: "fonts-quicksand"),
      font("Noto Serif", use: "serif text, and most scripts", package: "fonts-noto-core"),
      font("Noto Sans Mono", use: "monospaced text", package: "fonts-noto-mono"),
      font("Noto Sans CJK JP", use: "Chinese, Japanese and Korean", package: "fonts-noto-cjk"),
      font("Noto Color Emoji", use: "emoji", package: "fonts-noto-color-emoji"),
      icons(.bootstrap), icons(.material), icons(.materialDesign),
      library("librsvg-2.so.2", use: "SVG and PDF images", package: "librsvg2-2"),
      Requirement(
        name: "pdftocairo", use: "PDF images",
        remedy: PDFConverter().isInstalled ? nil : "apt install poppler-utils"),
      heif(.heic, use: "HEIC photos"), heif(.avif, use: "AVIF photos"),
      library("libgif.so.7", use: "GIF photos and animations", package: "libgif7"),
      library("libtiff.so.6", use: "TIFF photos", package: "libtiff6"),
      library("libgdk_pixbuf-2.0.so.0", use: "BMP photos", package: "libgdk-pixbuf-2.0-0"),
      library("libqrencode.so.4", use: "QR codes", package: "libqrencode4"),
      library("libminizip.so.1", use: ".xlsx workbooks", package: "libminizip1"),
      Requirement(
        name: "ffmpeg", use: "MP4 video", remedy: MP4Video.isAvailable ? nil : "apt install ffmpeg"),
      library("libSDL2-2.0.so.0", use: "windows", package: "libsdl2-2.0-0"),
      Requirement(
        name: "a display", use: "windows",
        remedy: environment["DISPLAY"] ?? environment["WAYLAND_DISPLAY"] == nil
          ? "run on a desktop, or under xvfb-run" : nil),
    ]
    console.output("easel \(Easel.version)")
    for need in needs {
      console.output(
        "\(need.remedy == nil ? "ok     " : "missing")  \(need.name), for \(need.use)"
          + (need.remedy.map { ": \($0)" } ?? ""))
    }
    if systemFont.remedy != nil { throw Failure("the system font is not installed") }
  }

  private static func font(_ family: String, use: String, package: String) -> Requirement {
    Requirement(
      name: family, use: use,
      remedy: FontLibrary.shared.withLock { $0.has(family: family) }
        ? nil : "apt install \(package)")
  }

  private static func icons(_ set: IconSet) -> Requirement {
    Requirement(
      name: set.name, use: "symbols", remedy: set.isInstalled ? nil : "apt install \(set.package)")
  }

  private static func library(_ file: String, use: String, package: String) -> Requirement {
    Requirement(
      name: file, use: use, remedy: dlopen(file, RTLD_LAZY) == nil ? "apt install \(package)" : nil)
  }

  private static func heif(_ format: PhotoFormat, use: String) -> Requirement {
    Requirement(
      name: "libheif.so.1", use: use,
      remedy: HEIFLibrary.missingPackage(for: format).map { "apt install \($0)" })
  }

  private static func compilerRemedy() -> String? {
    let installation: Installation
    do { installation = try Installation() } catch { return error.description }
    guard let found = installation.compilerOnPath else {
      return "install \(installation.compiler) from swift.org, and put swiftc on the PATH"
    }
    return found == installation.compiler
      ? nil : "the PATH has \(found); put \(installation.compiler) first, or build Easel again"
  }
}
