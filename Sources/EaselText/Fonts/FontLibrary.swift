internal import CEaselText
import EaselGeometry
import Synchronization

/// The fonts of this machine. Each question goes to fontconfig once.
package struct FontLibrary {
  private struct Choice: Hashable {
    let request: FontRequest
    let apple: AppleFont?
  }

  private struct Fallback: Hashable {
    let request: FontRequest
    let character: Character
    let forms: HanForms
  }

  package static let shared: Mutex<FontLibrary> = Mutex(FontLibrary())

  private static let mostCachedLookups: Int = 1 << 14

  private lazy var installed: [FaceDescription] = FaceDescription.all(in: nil)
  private var faces: [String: Typeface] = [:]
  private var choices: [Choice: FontMatch?] = [:]
  private var fallbacks: [Fallback: Typeface?] = [:]

  package mutating func has(family: String) -> Bool {
    match([family], FontRequest(family: .sans))?.isExact == true
  }

  /// The faces of `files`, and those that are installed.
  package mutating func listings(with files: [FontFile]) -> [FontListing] {
    (files.flatMap(\.faces) + installed).map(\.listing).filter { !$0.family.isEmpty }
  }

  /// Nil only if the machine has no font at all.
  mutating func choice(for style: TextStyle) -> FontMatch? {
    let request = style.font
    let apple = request.usesAppleFonts ? AppleFont(request.family, size: style.glyphSize) : nil
    let key = Choice(request: request, apple: apple)
    if let known = choices[key] { return known }
    let choice = apple.flatMap { choose($0, request) } ?? choose(request)
    if choices.count >= Self.mostCachedLookups { choices.removeAll() }
    choices[key] = .some(choice)
    return choice
  }

  /// A face that has `character`, which the requested one lacks or would not show in colour.
  mutating func fallback(for character: Character, request: FontRequest, forms: HanForms)
    -> Typeface?
  {
    let key = Fallback(request: request, character: character, forms: forms)
    if let known = fallbacks[key] { return known }
    let scalars = character.visibleScalars
    let script = scalars.first.map { Script(of: $0.value).name } ?? ""
    let noto = request.family == .serif ? "Noto Serif" : "Noto Sans"
    let names =
      character.prefersColor
      ? ["Noto Color Emoji"]
      : [
        "\(noto) \(script.replacing("_", with: " "))", noto, "\(noto) CJK \(forms.rawValue)",
        "Noto Sans CJK \(forms.rawValue)", "Noto Sans Symbols2", "Noto Sans Symbols",
        "Noto Sans Math",
      ]
    let face = match(names, request, characters: scalars, inColor: character.prefersColor)?.face
    let result = face.flatMap { $0.has(scalars.first ?? " ") ? $0 : nil }
    if fallbacks.count >= Self.mostCachedLookups { fallbacks.removeAll() }
    fallbacks[key] = .some(result)
    return result
  }

  private mutating func choose(_ font: AppleFont, _ request: FontRequest) -> FontMatch? {
    guard let (face, isExact) = match([font.rawValue], request), isExact else {
      var standIn = chooseStandIn(request)
      standIn?.complaint = AppleFont.complaint
      return standIn
    }
    return FontMatch(face: face, origin: .apple(font))
  }

  private mutating func choose(_ request: FontRequest) -> FontMatch? {
    guard case .named(let name, let files) = request.family else { return chooseStandIn(request) }
    guard let (face, width) = open(named: name, files: files, request) else {
      var substitute = chooseStandIn(request)
      substitute?.complaint =
        "there is no font named '\(name)', installed or among the assets, so the system font stands in"
      return substitute
    }
    let lacksWidth = width == 100 && request.width?.percentage ?? 100 != 100
    return FontMatch(
      face: face, origin: .named,
      complaint: lacksWidth
        ? "the font '\(name)' has no such narrower or wider face, so the standard width is used"
        : nil)
  }

  private mutating func chooseStandIn(_ request: FontRequest) -> FontMatch? {
    var request = request
    let standIn: (family: String, package: String)
    switch request.family {
    case .sans, .named: standIn = ("Inter", "fonts-inter")
    case .serif: standIn = ("Noto Serif", "fonts-noto-core")
    case .monospaced: standIn = ("Noto Sans Mono", "fonts-noto-mono")
    case .rounded:
      standIn = ("Quicksand", "fonts-quicksand")
      // Its weights look a step lighter than their names.
      let weight = min((request.weight ?? 400) + 100, 900)
      request.weight = weight
      // Debian's has these two weights as families of their own.
      let own = [200: "Light", 300: "Light", 500: "Medium", 600: "Medium"][weight]
      if let own, let (face, isExact) = match(["Quicksand \(own)"], request), isExact {
        return FontMatch(face: face, origin: .standIn)
      }
    }
    guard let (face, isExact) = match([standIn.family, "sans-serif"], request) else { return nil }
    let complaint =
      "the font \(standIn.family) is not installed, so another stands in; install \(standIn.package)"
    return FontMatch(
      face: face, origin: .standIn, complaint: isExact ? nil : complaint,
      newerInterWeight: InterVersion.isNewer(face) ? request.weight ?? 400 : nil)
  }

  private mutating func open(named name: String, files: [FontFile], _ request: FontRequest)
    -> (face: Typeface, width: Int)?
  {
    if let (face, weight) = files.flatMap(\.faces).face(named: name, for: request) {
      let file = files.first { $0.faces.first?.path == face.path }
      return file?.open(face, weight: weight).map { ($0, face.width) }
    }
    guard let (face, weight) = installed.face(named: name, for: request) else { return nil }
    return open(face.path, index: face.index, weight: weight, isItalic: face.isItalic).map {
      ($0, face.width)
    }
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
        characters.map(\.value), characters.count, &found),
      let path = found.path.map({ String(cString: $0) })
    else { return nil }
    free(found.path)
    return open(path, index: Int(found.index), weight: weight, isItalic: found.isItalic).map {
      ($0, found.isFirstChoice)
    }
  }

  private mutating func open(_ path: String, index: Int, weight: Int?, isItalic: Bool) -> Typeface?
  {
    let key = "\(index) \(weight ?? 0) \(path)"
    faces[key] =
      faces[key]
      ?? Typeface(path: path, index: index, weight: weight, isItalic: isItalic, mayChange: false)
    return faces[key]
  }
}
