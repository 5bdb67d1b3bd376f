import EaselShapes

/// An open card, with its selection and history. Every change goes through ``change(as:_:)``.
@MainActor @Observable
package final class CardEditor {
  private struct UndoStep {
    let card: Card
    let selection: CardElement.ID?
  }

  /// What the selected element is doing, besides being selected.
  enum Mode {
    case arranging, typing, panning
  }

  private let file: CardFile
  let previews: PhotoPreviews = PhotoPreviews()
  package private(set) var card: Card
  private(set) var selection: CardElement.ID?
  var mode: Mode = .arranging
  /// Why the card as shown is not on the disk.
  private(set) var saveFailure: CardError?
  /// Something to tell the user once.
  var errorMessage: String?
  var guides: Guides = Guides()
  private var past: [UndoStep] = []
  private var future: [UndoStep] = []
  /// Changes of the same name that follow each other are one step of undo.
  @ObservationIgnored private var stepName: String?
  /// While a pointer is held down, saving waits for its release.
  @ObservationIgnored private var isHeld: Bool = false

  package init(_ folder: CardFolder) throws(CardError) {
    file = try CardFile(opening: folder)
    card = file.saved
  }

  var folder: CardFolder { file.folder }
  var selected: CardElement? { card[selection] }
  var canUndo: Bool { !past.isEmpty }
  var canRedo: Bool { !future.isEmpty }
  package var isLoadingPhotos: Bool { previews.isLoading }

  /// - Parameter step: The step of undo that is to stay open.
  func select(_ id: CardElement.ID?, continuing step: String? = nil) {
    guard id != selection else { return }
    endTyping()
    selection = id
    mode = .arranging
    stepName = step
  }

  /// A text that is left empty would be invisible, so it is removed.
  func endTyping() {
    guard mode == .typing else { return }
    mode = .arranging
    if selected?.text?.string.allSatisfy(\.isWhitespace) == true {
      change(as: stepName) { $0[selection] = nil }
    }
    stepName = nil
  }

  func change(as name: String? = nil, _ edit: (inout Card) -> Void) {
    var next = card
    edit(&next)
    guard next != card else { return }
    let name = isHeld ? "hold" : name
    if name == nil || name != stepName {
      past = past.suffix(499) + [UndoStep(card: card, selection: selection)]
    }
    card = next
    future = []
    stepName = name
    if selected == nil {
      selection = nil
      mode = .arranging
    }
    if !isHeld { save() }
  }

  /// Keeps the element's numbers in range, and a text's height true.
  func changeSelected(as name: String? = nil, _ edit: (inout CardElement) -> Void) {
    guard let old = selected else { return }
    var element = old
    edit(&element)
    element.keepInRange()
    if let text = element.text, text != old.text || element.width != old.width {
      element.height = text.height(at: element.width).kept(in: Limits.length)
    }
    change(as: name) { $0[old.id] = element }
  }

  /// Makes all that happens until it is called with false one step, saved at the end.
  func hold(_ isOn: Bool) {
    guard isOn != isHeld else { return }
    isHeld = isOn
    stepName = nil
    guides = Guides()
    if !isOn { save() }
  }

  func undo() { if let undoStep = past.popLast() { future.append(go(to: undoStep)) } }
  func redo() { if let undoStep = future.popLast() { past.append(go(to: undoStep)) } }

  func save() {
    do {
      try file.save(card)
      if saveFailure != nil { saveFailure = nil }
    } catch {
      saveFailure = error
    }
  }

  /// Whether all is on the disk, so that the editor can be let go.
  func finish() -> Bool {
    endTyping()
    save()
    if saveFailure == nil { file.removeUnusedPhotos() }
    return saveFailure == nil
  }

  func store(photo contents: Data) throws(CardError) -> String { try file.store(photo: contents) }

  /// Gives the moment that it leaves.
  private func go(to undoStep: UndoStep) -> UndoStep {
    let left = UndoStep(card: card, selection: selection)
    card = undoStep.card
    selection = undoStep.selection
    mode = .arranging
    stepName = nil
    save()
    return left
  }
}
