import EaselTesting
import Testing

@MainActor @Suite struct TextFieldTests {
  let text = Model("")
  let diary = Diary()

  private func field(axis: Axis = .horizontal) throws -> ViewTester {
    let tester = run {
      TextField("Name", text: text.binding, axis: axis).onSubmit { diary.note("submit") }
    }
    tester.tap(at: at(195, try tester.find("Name").frame.maxY - 3))
    return tester
  }

  @Test func typingAndDeletingGoByWholeCharacters() throws {
    let tester = try field()
    tester.type("Hé 👨‍👩‍👧x")
    tester.press(.leftArrow)
    tester.press(.delete)
    tester.press(.home)
    tester.press(.deleteForward)
    tester.type("O\n")
    #expect(text.value == "Oé x" && diary.take() == ["submit"])
  }

  @Test func selectionClipboardAndUndo() throws {
    text.value = "one two"
    let tester = try field()
    tester.press(.leftArrow, modifiers: [.shift, .command])
    tester.press("x", modifiers: .command)
    tester.press(.home)
    tester.press("v", modifiers: .command)
    #expect(text.value == "twoone " && UIPasteboard.general.string == "two")
    for _ in 0..<2 { tester.press("z", modifiers: .command) }
    #expect(text.value == "one two")
    tester.press("z", modifiers: [.command, .shift])
    #expect(text.value == "one ")
  }

  /// By Unicode's word boundaries, and for Thai by its words "hello" and a polite ending.
  @Test(arguments: [("I can't", "I "), ("😀 pi 3.14", "😀 pi "), ("สวัสดีครับ", "สวัสดี")])
  func deletingAWordStopsAtItsBoundary(before: String, after: String) throws {
    text.value = before
    try field().press(.delete, modifiers: .command)
    #expect(text.value == after)
  }

  @Test func thePointerPlacesAndSelects() throws {
    text.value = "one two"
    let tester = try field()
    tester.tap(at: at(8, 100), count: 2)
    tester.type("1")
    #expect(text.value == "1 two")
    tester.advance(by: 1)
    tester.drag(from: at(190, 100), to: at(0, 100))
    tester.type("z")
    #expect(text.value == "z")
  }

  @Test func anInputMethodChangesTheTextOnlyWhenItCommits() throws {
    let tester = try field()
    let empty = try tester.pngData()
    tester.compose("にほ")
    #expect(try text.value == "" && tester.pngData() != empty)
    tester.commit("日本")
    #expect(text.value == "日本")
  }

  @Test func aWrappingFieldGrowsAndMovesByLines() throws {
    let tester = try field(axis: .vertical)
    let height = try tester.find("Name").frame.height
    tester.type("ab")
    tester.press(.return)
    tester.type("a")
    tester.press(.upArrow)
    tester.type("-")
    #expect(try text.value == "a-b\na" && tester.find("Name").frame.height > 1.9 * height)
  }

  @Test func textChangedFromOutsideKeepsTheCaretInIt() throws {
    text.value = "a long text"
    let tester = try field()
    text.value = "ab"
    tester.type("c")
    #expect(text.value == "abc")
  }

  @Test func focusStateFollowsAndLeads() throws {
    struct Form: View {
      @FocusState var focus: Int?
      @State var texts = ["", ""]
      var body: some View {
        ForEach(0..<2) { TextField("Field \($0)", text: $texts[$0]).focused($focus, equals: $0) }
          .onSubmit { focus = focus == 0 ? 1 : nil }
        Button("\(focus ?? -1)") { texts = ["", ""] }.keyboardShortcut("b", modifiers: []).onAppear
        { focus = 0 }
      }
    }
    let tester = run { Form() }
    tester.type("a\nb")
    #expect(tester.views.map { $0.value ?? $0.label } == ["a", "b", "1"])
    tester.press(.tab, modifiers: .shift)
    #expect(tester.labels.last == "0")
    tester.type("\n\n")
    #expect(tester.labels.last == "-1")
  }

  @Test func focusPassesOutwardsFromAFieldThatGoes() throws {
    let tester = run {
      Live { VStack { if text.value.isEmpty { TextField("Name", text: text.binding) } } }
        .focusable().onKeyPress("b") {
          diary.note("outer")
          return .handled
        }
    }
    try tester.tap("Name")
    tester.type("ab")
    #expect(text.value == "a" && diary.take() == ["outer"])
  }

  @Test func keyHandlersComeBeforeTheField() throws {
    let tester = run { TextField("Name", text: text.binding).onKeyPress("x") { .handled } }
    try tester.tap("Name")
    tester.type("axb")
    #expect(text.value == "ab")
  }

  @Test func aSecureFieldHidesItsText() throws {
    let tester = run { SecureField("Word", text: text.binding) }
    try tester.tap("Word")
    tester.type("abc")
    #expect(try text.value == "abc" && tester.find("Word").value == "•••")
  }
}
