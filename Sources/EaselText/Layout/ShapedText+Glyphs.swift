internal import CEaselText

extension ShapedText {
  private static let tabWidth: Double = 28
  /// In ems, after an ellipsis that is made of full stops.
  private static let ellipsisMargin: Double = 0.05
  /// In glyphs.
  private static let longestSlicedItem: Int = 1000

  func fit(of item: Item) -> WidthFit { item.isFallback ? WidthFit() : fits[item.span] }

  /// From left to right, in points.
  func glyphs(of item: Item) -> [EaselGlyph] {
    guard let shaped = item.shaped, !item.showsHyphen else { return shape(item) }
    if shaped.range == item.range { return shaped.glyphs }
    // Looking through a long item for each of its lines would take quadratic time.
    guard shaped.glyphs.count <= Self.longestSlicedItem else { return shape(item) }
    let cuts = [item.range.lowerBound, item.range.upperBound].filter {
      $0 != shaped.range.lowerBound && $0 != shaped.range.upperBound
    }
    let isSafe = cuts.allSatisfy { cut in
      shaped.glyphs.first { $0.cluster == cut }?.isUnsafeToBreak == false
    }
    return isSafe ? shaped.glyphs.filter { item.range.contains(Int($0.cluster)) } : shape(item)
  }

  func shape(_ item: Item) -> [EaselGlyph] {
    let style = spans[item.span].style
    guard let face = item.face else {
      return item.range.map { index in
        EaselGlyph(
          id: 0, cluster: UInt32(index),
          advance: spans[item.span].attachment?.size.x ?? (scalars[index] == 9 ? Self.tabWidth : 0),
          x: 0, y: 0, isUnsafeToBreak: false)
      }
    }
    var text = shapedScalars
    if item.showsHyphen { text[item.range.upperBound - 1] = 0x2D }
    // Latin text is spared the look-ups of its script.
    let script = text[item.range].allSatisfy { $0 < 0x370 } ? nil : item.script
    let isJoined = script?.isJoined == true
    let language = script?.name == "Han" ? forms(of: item.span).language : style.language
    let features = style.features + (style.partsLigatures && !isJoined ? ["-liga", "-clig"] : [])
    var glyphs = face.shape(
      item.range, of: text, rightToLeft: item.level & 1 == 1,
      features: features.joined(separator: ","), language: language)

    // Space goes after a whole cluster, so that marks stay on their letter.
    let fit = fit(of: item)
    var start = 0
    while start < glyphs.count {
      var end = start
      var natural = 0.0
      while end < glyphs.count && glyphs[end].cluster == glyphs[start].cluster {
        natural += glyphs[end].advance
        end += 1
      }
      let scalar = text[Int(glyphs[start].cluster)]
      let isSpaced = natural != 0 && (!isJoined || CharacterClass(scalar) == .space)
      let placed = isSpaced ? fit.place(scalar, advance: natural) : (natural * fit.stretch, 0)
      for index in start..<end {
        glyphs[index].advance *= fit.stretch * item.size
        glyphs[index].x = (glyphs[index].x * fit.stretch + placed.1) * item.size
        glyphs[index].y *= fit.height * item.size
      }
      glyphs[end - 1].advance +=
        (placed.0 - natural * fit.stretch) * item.size + (isSpaced ? style.letterSpacing : 0)
      start = end
    }
    guard let pitch = fit.ellipsisPitch, text[item.range].contains(0x2026) else { return glyphs }
    let dots = ellipsis(in: face, pitch: pitch, item: item)
    return glyphs.flatMap { glyph -> [EaselGlyph] in
      guard text[Int(glyph.cluster)] == 0x2026 else { return [glyph] }
      return dots.map {
        EaselGlyph(
          id: $0.id, cluster: glyph.cluster, advance: $0.advance, x: $0.x, y: 0,
          isUnsafeToBreak: glyph.isUnsafeToBreak)
      }
    }
  }

  /// Three full stops, `pitch` ems apart. Squeezing the face's ellipsis would make its dots oval.
  private func ellipsis(in face: Typeface, pitch: Double, item: Item) -> [EaselGlyph] {
    let style = spans[item.span].style
    let shaped = face.shape(
      0..<1, of: [0x2E], rightToLeft: false, features: "", language: style.language)
    guard var dot = shaped.first else { return [] }
    dot.x = (pitch - dot.advance * fit(of: item).stretch) / 2 * item.size
    dot.advance = pitch * item.size
    var dots = [dot, dot, dot]
    dots[2].advance += Self.ellipsisMargin * item.size + style.letterSpacing
    return dots
  }

  /// The width of the hyphen that shows if a line ends at `position`. Nil if none does.
  func hyphenWidth(at position: Int) -> Double? {
    guard position > 0, scalars[position - 1] == 0xAD,
      let item = items(in: position - 1..<position).first, let face = item.face
    else { return nil }
    return fit(of: item).place(0x2D, advance: face.advance(of: "-")).advance * item.size
      + spans[item.span].style.letterSpacing
  }
}
