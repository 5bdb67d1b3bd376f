import EaselShapes

extension CardEditor {
  // MARK: Adding

  /// Adds the files that are photos, and complains of the others.
  func addPhotos(_ files: [URL], at point: CGPoint? = nil) {
    var added: [CardElement] = []
    var problems: [String] = []
    for file in files {
      do throws(CardError) {
        let contents = try Data(regularFile: file)
        guard let preview = UIImage.preview(of: contents, covering: 256) else {
          throw .notAPhoto(file.lastPathComponent)
        }
        let scale =
          0.66 * min(card.width / preview.size.width, card.height / preview.size.height)
        var element = CardElement(
          center: vacantPlace(near: point ?? card.center, among: card.elements + added),
          size: CGSize(width: preview.size.width * scale, height: preview.size.height * scale))
        element.photo = PhotoContent(file: try store(photo: contents))
        added.append(element)
      } catch {
        problems.append(error.sentence)
      }
    }
    add(added)
    if !problems.isEmpty {
      errorMessage =
        problems.prefix(6).joined(separator: "\n")
        + (problems.count > 6 ? "\nAnd \(problems.count - 6) more." : "")
    }
  }

  func addText(_ string: String = "") {
    let text = TextContent(string: string)
    let width = 0.8 * card.width
    var element = CardElement(
      center: vacantPlace(
        near: CGPoint(x: card.width / 2, y: 0.85 * card.height), among: card.elements, step: -16),
      size: CGSize(width: width, height: text.height(at: width)))
    element.text = text
    add([element], as: string.isEmpty ? "typing" : nil)
    if string.isEmpty { mode = .typing }
  }

  func addSticker(_ kind: ShapeKind) {
    let side = 0.25 * min(card.width, card.height)
    var element = CardElement(
      center: vacantPlace(near: card.center, among: card.elements),
      size: CGSize(width: side, height: side))
    element.sticker = StickerContent(shape: StoredShape(kind.name))
    element.refit(photoRatio: 1.4)
    add([element])
  }

  /// A file manager copies files as their paths or `file:` addresses, one to a line. Other text becomes a text.
  func paste(_ text: String) {
    let lines = text.split(whereSeparator: \.isNewline).map(String.init)
      .filter { !["x-special/nautilus-clipboard", "copy", "cut"].contains($0) }
    let files = lines.compactMap {
      $0.hasPrefix("file:") ? URL(string: $0) : $0.hasPrefix("/") ? URL(filePath: $0) : nil
    }
    if !files.isEmpty && files.count == lines.count {
      addPhotos(files)
    } else if !text.allSatisfy(\.isWhitespace) {
      addText(text)
    }
  }

  // MARK: The selected element

  func duplicate() {
    guard var copy = selected else { return }
    copy.id = UUID().uuidString
    copy.center = vacantPlace(near: copy.center, among: card.elements)
    add([copy])
  }

  func delete() { change { $0[selection] = nil } }

  func canReorder(by step: Int) -> Bool {
    card.elements.firstIndex { $0.id == selection }.map {
      card.elements.indices.contains($0 + step)
    } == true
  }

  /// A positive step is towards the front.
  func reorder(by step: Int) {
    guard let index = card.elements.firstIndex(where: { $0.id == selection }) else { return }
    let target = min(max(index + step, 0), card.elements.count - 1)
    change { $0.elements.insert($0.elements.remove(at: index), at: target) }
  }

  func nudge(x: Double, y: Double) {
    changeSelected(as: "nudge") {
      $0.x = $0.x + x
      $0.y = $0.y + y
    }
  }

  func reshape(to kind: ShapeKind) {
    let picture = selectedPictureSize ?? CGSize(width: 1.4, height: 1)
    changeSelected {
      $0.shape = ShapeSpec(kind)
      $0.refit(photoRatio: picture.width / picture.height)
    }
  }

  /// In its own proportions, once it is loaded.
  var selectedPictureSize: CGSize? {
    guard let photo = selected?.photo,
      case .ready(let image) = PhotoSource.previews(previews, of: folder, pixelsPerPoint: 0).state(
        of: photo, in: .zero)
    else { return nil }
    return image.size
  }

  private func add(_ elements: [CardElement], as name: String? = nil) {
    guard let last = elements.last else { return }
    endTyping()
    change(as: name) { card in
      for var element in elements {
        element.keepInRange()
        card.elements.append(element)
      }
    }
    select(last.id, continuing: name)
  }

  /// Steps diagonally, so that a new element does not hide exactly on another.
  private func vacantPlace(near point: CGPoint, among others: [CardElement], step: Double = 16)
    -> CGPoint
  {
    var place = point
    for _ in others where others.contains(where: { hypot($0.x - place.x, $0.y - place.y) < 8 }) {
      place = CGPoint(x: place.x + max(step, 0), y: place.y + step)
    }
    return place
  }
}

extension CardElement {
  /// Takes the proportions of its shape, keeping its area. A shape that fits any takes the photo's.
  fileprivate mutating func refit(photoRatio: Double) {
    func ratio(in width: Double) -> Double {
      let box = shape.path(in: CGRect(x: 0, y: 0, width: width, height: 100)).boundingRect
      return box.isEmpty ? 1 : box.width / box.height
    }
    let wanted = abs(ratio(in: 100) - ratio(in: 200)) < 0.01 ? ratio(in: 100) : photoRatio
    let area = width * height
    size = CGSize(width: (area * wanted).squareRoot(), height: (area / wanted).squareRoot())
  }
}
