import EaselTesting
import Testing

@MainActor @Suite struct WorkingControlTests {
  let diary = Diary()

  @Test func aButtonActsOnlyIfReleasedOnIt() throws {
    struct Telling: ButtonStyle {
      func makeBody(configuration: Configuration) -> some View {
        Text(configuration.isPressed ? "down" : "up")
      }
    }
    let tester = run { Button("") { diary.note("act") }.buttonStyle(Telling()) }
    tester.press(at: at(100, 100))
    tester.advance(by: 3)
    #expect(tester.labels == ["down"])
    tester.release(at: at(100, 100))
    tester.drag(from: at(100, 100), to: at(5, 5))
    #expect(diary.take() == ["act"] && tester.labels == ["up"])
  }

  @Test func disabledControlsIgnoreEverything() throws {
    let tester = run { Button("Go") { diary.note("act") }.keyboardShortcut("g").disabled(true) }
    try tester.tap("Go")
    for key in [KeyEquivalent.tab, .space] { tester.press(key) }
    tester.press("g", modifiers: .command)
    #expect(try !tester.find("Go").isEnabled && diary.take() == [])
    #expect(throws: TesterError.self) { try tester.activate("Go") }
  }

  @Test func tabAndShortcutsReachButtons() {
    let tester = run {
      Button("A") { diary.note("a") }
      Button("B") { diary.note("b") }.keyboardShortcut("b", modifiers: [.command, .shift])
    }
    for key in [KeyEquivalent.tab, .space, .tab, .return, .tab, .space] { tester.press(key) }
    tester.press("b", modifiers: .command)
    tester.press("b", modifiers: [.command, .shift])
    #expect(diary.take() == ["a", "b", "a", "b"])
  }

  @Test func aSliderFollowsStepsAndClamps() throws {
    let value = Model(0.0)
    let tester = run {
      Slider(value: value.binding, in: 0...10, step: 2) {
        Text("Level")
      } onEditingChanged: {
        diary.note("\($0)")
      }
    }
    tester.drag(from: at(13, 100), to: at(112, 100))
    #expect(value.value == 6 && diary.take() == ["true", "false"])
    try tester.adjust("Level", .decrement)
    #expect(try value.value == 4 && tester.find("Level").value == "40%")
    tester.drag(from: at(80, 100), to: at(900, 300))
    #expect(value.value == 10)
  }

  @Test func togglesAndSteppers() throws {
    let isOn = Model(false)
    let count = Model(8)
    let tester = run {
      Toggle("Lamp", isOn: isOn.binding)
      Stepper("Count", value: count.binding, in: 0...11, step: 2)
    }
    try tester.tap("Lamp")
    #expect(try isOn.value && tester.find("Lamp").value == "1")
    for _ in 0..<3 { try tester.tap("Increment") }
    #expect(try count.value == 11 && !tester.find("Increment").isEnabled)
    try tester.adjust("Count", .decrement)
    #expect(count.value == 9)
  }

  @Test func pickersChooseByTagOrIdentifier() throws {
    let choice = Model("b")
    let picker = Picker("Letter", selection: choice.binding) {
      ForEach(["a", "b"], id: \.self) { Text($0.uppercased()) }
      Text("Other").tag("z")
    }
    let segments = run { picker.pickerStyle(.segmented) }
    try segments.tap("A")
    #expect(try choice.value == "a" && segments.find("A").traits.contains(.isSelected))
    let menu = run { picker }
    try menu.tap("Letter")
    #expect(menu.labels == ["A", "B", "Other"])
    try menu.tap("Other")
    #expect(try choice.value == "z" && menu.find("Letter").value == "Other")
  }

  @Test func aSheetCoversTheViewUntilDismissed() throws {
    struct Inside: View {
      @Environment(\.dismiss) var dismiss
      @Binding var count: Int
      var body: some View {
        Button("More \(count)") { count += 1 }
        Button("Done") { dismiss() }
      }
    }
    let isShown = Model(false)
    let count = Model(0)
    let tester = run {
      Button("Open") { isShown.value = true }.keyboardShortcut("o")
        .sheet(isPresented: isShown.binding, onDismiss: { diary.note("gone") }) {
          Inside(count: count.binding)
        }
    }
    try tester.tap("Open")
    try tester.tap("More 0")
    #expect(tester.labels == ["More 1", "Done"])
    try tester.tap("Done")
    #expect(tester.labels == ["Open"] && diary.take() == ["gone"])
    tester.press("o", modifiers: .command)
    #expect(isShown.value)
    tester.press(.escape)
    #expect(!isShown.value)
  }

  @Test func anAlertsButtonsCloseIt() throws {
    let isShown = Model(true)
    let name = Model("")
    let tester = run {
      Color.red.alert("Rename", isPresented: isShown.binding) {
        TextField("Name", text: name.binding)
        Button("Cancel", role: .cancel) { diary.note("cancel") }
        Button("Save") { diary.note("save \(name.value)") }
      }
    }
    try tester.tap("Name")
    tester.type("Hi\n")
    isShown.value = true
    tester.press(.escape)
    #expect(diary.take() == ["save Hi", "cancel"] && !isShown.value)
    isShown.value = true
    let plain = run {
      Color.red.alert("Oh", isPresented: isShown.binding) {
      } message: {
        Text("No")
      }
    }
    #expect(plain.labels == ["Oh", "No", "OK"])
  }

  @Test func aContextMenuOpensByEitherGesture() throws {
    let tester = run {
      Color.red.contextMenu {
        Button("Copy") { diary.note("copy") }
        Menu("More") { Button("Deep") { diary.note("deep") } }
      }
    }
    tester.secondaryClick(at: at(190, 190))
    #expect(rect(0, 0, 200, 200).contains(try tester.find("More").frame))
    try tester.tap("More")
    try tester.tap("Deep")
    tester.longPress(at: at(20, 20))
    try tester.tap("Copy")
    #expect(diary.take() == ["deep", "copy"] && tester.labels == [])
  }
}
