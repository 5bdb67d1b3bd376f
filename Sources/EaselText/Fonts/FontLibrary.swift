internal import CEaselText
import EaselGeometry
import Synchronization

/// The fonts of this machine. Each question goes to fontconfig once.
package struct FontLibrary {
  /// A face that answers a request.
  struct FontMatch {
    let face: Typeface
    /// Whether it stands in for the system font, and so takes that font's line heights.
    let isSystem: Bool
    /// What is wrong, if it is not what was asked for.
    var complaint: String?
  }

  private struct Fallback: Hashable {
    let request: FontRequest
    let character: Character
  }

  package static let shared: Mutex<FontLibrary> = Mutex(FontLibrary())

  private static let mostCachedLookups: Int = 1 << 14

  private var faces: [String: Typeface] = [:]
  private var choices: [FontRequest: FontMatch?] = [:]
  private var fallbacks: [Fallback: Typeface?] = [:]
  /// Whether each file that was added could be read.
  private var files: [String: Bool] = [:]

  /// Makes the fonts in a file count as installed.
  package mutating func add(file path: String) {
    if files[path] == nil {
      files[path] = easelAddFontFile(path)
      choices = [:]
      fallbacks = [:]
    }
    if files[path] == false { Diagnostics.warn("cannot read the font file \(path)") }
  }

  package mutating func has(family: String) -> Bool {
    match([family], FontRequest(family: .named(family)))?.isExact == true
  }

  /// Nil only if the machine has no font at all.
  mutating func choice(for request: FontRequest) -> FontMatch? {
    if let known = choices[request] { return known }
    let choice = choose(request)
    if choices.count >= Self.mostCachedLookups { choices.removeAll() }
    choices[request] = .some(choice)
    return choice
  }

  /// A face that has `character`, which the requested one lacks or would not show in colour.
  mutating func fallback(for character: Character, request: FontRequest) -> Typeface? {
    let key = Fallback(request: request, character: character)
    if let known = fallbacks[key] { return known }
    let scalars = character.visibleScalars
    let script =
      scalars.first.flatMap { easelScriptName(easelScript($0.value)) }.map { String(cString: $0) }
      ?? ""
    let noto = request.family == .serif ? "Noto Serif" : "Noto Sans"
    let names =
      character.prefersColor
      ? ["Noto Color Emoji"]
      : [
        "\(noto) \(script.replacing("_", with: " "))", noto, "\(noto) CJK JP", "Noto Sans CJK JP",
        "Noto Sans Symbols2", "Noto Sans Symbols", "Noto Sans Math",
      ]
    let face = match(
      names, request, characters: scalars, inColor: character.prefersColor)?.face
    let result = face.flatMap { $0.has(scalars.first ?? " ") ? $0 : nil }
    if fallbacks.count >= Self.mostCachedLookups { fallbacks.removeAll() }
    fallbacks[key] = .some(result)
    return result
  }

  private mutating func choose(_ request: FontRequest) -> FontMatch? {
    var request = request
    let standIn: (family: String, package: String)
    switch request.family {
    case .named(let name): return choose(named: name, request)
    case .sans: standIn = ("Inter", "fonts-inter")
    case .serif: standIn = ("Noto Serif", "fonts-noto-core")
    case .monospaced: standIn = ("Noto Sans Mono", "fonts-noto-mono")
    case .rounded:
      standIn = ("Quicksand", "fonts-quicksand")
      // Its weights look a step lighter than their names.
      request.weight = min((request.weight ?? 400) + 100, 900)
    }
    guard let (face, isExact) = match([standIn.family, "sans-serif"], request) else { return nil }
    let complaint =
      "the font \(standIn.family) is not installed, so another stands in; install \(standIn.package)"
    return FontMatch(face: face, isSystem: true, complaint: isExact ? nil : complaint)
  }

  private mutating func choose(named name: String, _ request: FontRequest) -> FontMatch? {
    var family = name
    var described = request
    var buffer: [CChar] = Array(repeating: 0, count: 256)
    var weight: Int32 = 400
    var isItalic = false
    if easelDescribeFont(name, &buffer, buffer.count, &weight, &isItalic) {
      family = String(terminated: buffer)
      described.weight = request.weight ?? Int(weight)
      described.isItalic = request.isItalic || isItalic
    }
    if let (face, isExact) = match([family], described), isExact {
      return FontMatch(face: face, isSystem: false)
    }
    var substitute = choice(
      for: FontRequest(family: .sans, weight: request.weight, isItalic: request.isItalic))
    substitute?.complaint =
      "there is no font named '\(name)', installed or among the assets, so the system font stands in"
    return substitute
  }

  private mutating func match(
    _ names: [String], _ request: FontRequest, characters: [Unicode.Scalar] = [],
    inColor: Bool = false
  ) -> (face: Typeface, isExact: Bool)? {
    var found = EaselFontMatch()
    let weight = request.weight ?? 400
    guard
      easelMatchFont(
        names.joined(separator: ","), Int32(weight), request.isItalic, inColor,
        characters.map(\.value), characters.count, &found)
    else { return nil }
    let path = withUnsafeBytes(of: found.path) {
      String(terminated: $0.bindMemory(to: CChar.self))
    }
    let key = "\(found.index) \(weight) \(path)"
    faces[key] =
      faces[key]
      ?? Typeface(path: path, index: Int(found.index), weight: weight, isItalic: found.isItalic)
    return faces[key].map { ($0, found.isFirstChoice) }
  }
}

extension String {
  fileprivate init(terminated characters: some Sequence<CChar>) {
    self.init(decoding: characters.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
  }
}

extension Character {
  /// The scalars that need a glyph: not joiners, selectors, tags or controls.
  var visibleScalars: [Unicode.Scalar] {
    unicodeScalars.filter {
      !$0.properties.isDefaultIgnorableCodePoint && $0.properties.generalCategory != .control
    }
  }

  /// Whether it is an emoji that is meant to be a picture.
  var prefersColor: Bool {
    guard !isASCII, let first = unicodeScalars.first, first.properties.isEmoji,
      !unicodeScalars.contains("\u{FE0E}")
    else { return false }
    return first.properties.isEmojiPresentation || unicodeScalars.count > 1
  }
}
