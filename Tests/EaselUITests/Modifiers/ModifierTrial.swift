import EaselTesting

/// One run of a row, in which at most one parameter has its second value.
@MainActor final class ModifierTrial {
  let varied: Int?
  private(set) var notes: [String] = []
  /// False until a script sets it. The row is evaluated again when it changes.
  let flag: Model<Bool> = Model(false)

  init(varied: Int?) { self.varied = varied }

  /// The argument for the parameter at `index`.
  func callAsFunction<Value>(_ index: Int, _ usual: Value, _ other: Value) -> Value {
    index == varied ? other : usual
  }

  /// Whether a modifier with no parameters is to be applied.
  var applies: Bool { varied != nil }

  func isOn(_ index: Int) -> Bool { index == varied }
  func number(_ index: Int) -> CGFloat { self(index, 4, 12) }
  func color(_ index: Int) -> Color { self(index, .orange, .purple) }
  func string(_ index: Int) -> String { self(index, "One", "Two") }
  func key(_ index: Int) -> LocalizedStringKey { self(index, "One", "Two") }
  func text(_ index: Int) -> Text { Text(string(index)) }
  func anchor(_ index: Int) -> UnitPoint { self(index, .center, .topLeading) }
  func alignment(_ index: Int) -> Alignment { self(index, .center, .topLeading) }
  func edges(_ index: Int) -> Edge.Set { self(index, .top, .leading) }
  func fillStyle(_ index: Int) -> FillStyle { FillStyle(eoFill: isOn(index)) }
  func shown(_ index: Int) -> Binding<Bool> { .constant(!isOn(index)) }
  func button(_ index: Int) -> Button<Text> { Button(string(index)) {} }

  func insets(_ index: Int) -> EdgeInsets {
    EdgeInsets(top: number(index), leading: number(index), bottom: 0, trailing: 0)
  }

  /// A value that changes with the flag only when this parameter is varied.
  func trigger(_ index: Int) -> Bool { flag.value && isOn(index) }

  func note(_ values: Any...) { notes.append("\(values)") }

  /// The body of a closure parameter, whose varied form leaves another note.
  func called(_ index: Int, _ values: Any...) { note(index, isOn(index), values) }
}

/// What is done to a row's view, in the middle of a stage of 200×200.
@MainActor struct ModifierScript {
  let perform: (@MainActor (ViewTester, ModifierTrial) async throws -> Void)?

  init(_ perform: (@MainActor (ViewTester, ModifierTrial) async throws -> Void)?) {
    self.perform = perform
  }

  static let nothing: Self = Self(nil)
  static let tap: Self = Self { tester, _ in
    tester.tap(at: at(100, 100))
    tester.advance(by: 1)
  }
  static let hover: Self = Self { tester, _ in tester.move(to: at(100, 100)) }
  static let wait: Self = Self { tester, _ in tester.advance(by: 0.3) }
  static let scroll: Self = Self { tester, _ in tester.scroll(at: at(100, 100), by: size(0, 70)) }
  static let drag: Self = Self { tester, _ in
    tester.drag(from: at(100, 150), to: at(100, 83), duration: 2)
    tester.advance(by: 3)
  }

  /// Sets the flag, and stops partway through any animation.
  static let setFlag: Self = Self { tester, trial in
    trial.flag.value = true
    _ = tester.size
    tester.advance(by: 0.15)
  }

  static func press(_ keys: KeyEquivalent..., modifiers: EventModifiers = []) -> Self {
    Self { tester, _ in
      for key in keys { tester.press(key, modifiers: modifiers) }
    }
  }

  static func tap(_ labels: String...) -> Self {
    Self { tester, _ in
      for label in labels { try tester.tap(label) }
    }
  }

  /// Performs an accessibility action, if the view has it.
  static func activate(_ action: String?) -> Self {
    Self { tester, _ in try? tester.activate("Words", action: action) }
  }
}
