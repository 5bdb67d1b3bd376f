import EaselTesting
import Testing

private struct Row: View {
  let name: String
  let number: Int
  let diary: Diary

  var body: some View {
    diary.noting(name)
    Text("\(name) \(number)")
  }
}

private struct BoundRow: View {
  @Binding var number: Int
  let diary: Diary

  var body: some View {
    diary.noting("bound")
    Button("Bound \(number)") { number += 1 }
  }
}

private struct Counter: View {
  let name: String
  @State private var count = 0

  var body: some View { Button("\(name) \(count)") { count += 1 } }
}

private final class Store: ObservableObject {
  @Published var count = 0
}

@Observable private final class Pair {
  var left = 0
  var right = 0
}

@MainActor @Suite struct StateTests {
  let diary = Diary()

  @Test func onlyBodiesWhoseInputsChangedAreEvaluated() throws {
    let tester = run {
      WithState(0) { count in
        Button("Add") { count.wrappedValue += 1 }
        Row(name: "a long name that lives on the heap" + "!", number: 7, diary: diary)
        Row(name: "changing", number: count.wrappedValue, diary: diary)
      }
    }
    _ = diary.take()
    try tester.tap("Add")
    #expect(diary.take() == ["changing"])
    #expect(tester.labels.contains("changing 1"))
    tester.advance(by: 1)
    #expect(diary.take() == [])
  }

  @Test func aBindingRedrawsItsReaderAndNotItsOwner() throws {
    let tester = run {
      WithState(0) {
        diary.noting("owner")
        BoundRow(number: $0, diary: diary)
      }
    }
    _ = diary.take()
    try tester.tap("Bound 0")
    #expect(diary.take() == ["bound"] && tester.labels == ["Bound 1"])
  }

  @Test func observableObjectsReachAllThreeWrappers() throws {
    struct Owner: View {
      @StateObject var store = Store()
      var body: some View {
        Button("Own \(store.count)") { store.count += 1 }
        Observer(store: store)
        Inheritor().environmentObject(store)
      }
    }
    struct Observer: View {
      @ObservedObject var store: Store
      var body: some View { Text("Observed \(store.count)") }
    }
    struct Inheritor: View {
      @EnvironmentObject var store: Store
      var body: some View { Text("Inherited \(store.count)") }
    }
    let tester = run { Owner() }
    try tester.tap("Own 0")
    try tester.tap("Own 1")
    #expect(tester.labels == ["Own 2", "Observed 2", "Inherited 2"])
  }

  @Test func observationFollowsSingleProperties() {
    struct Left: View {
      @Environment(Pair.self) var pair
      let diary: Diary
      var body: some View { diary.noting("left \(pair.left)") }
    }
    let pair = Pair()
    let tester = run { Left(diary: diary).environment(pair) }
    for change in [{ pair.right = 1 }, { pair.left = 2 }, { pair.right = 3 }, { pair.left = 4 }] {
      change()
      tester.advance(by: 0)
    }
    #expect(diary.take() == ["left 0", "left 2", "left 4"])
  }

  @Test func stateReadOnlyWhileDrawingOrPlacingStillRedraws() throws {
    let tester = run {
      WithState(false) { isOn in
        Canvas { context, size in
          context.fill(
            Path(CGRect(origin: .zero, size: size)), with: .color(isOn.wrappedValue ? .red : .blue))
        }
        .onTapGesture { isOn.wrappedValue.toggle() }
        GeometryReader { _ in Text(isOn.wrappedValue ? "on" : "off") }
      }
    }
    #expect(try tester.pixel(at: at(50, 50)) == Pixel(.blue))
    tester.tap(at: at(50, 50))
    #expect(try tester.pixel(at: at(50, 50)) == Pixel(.red) && tester.labels == ["on"])
  }

  @Test func stateFollowsIdentity() throws {
    let model = Model((names: ["a", "b"], generation: 0, isShown: true))
    let tester = run {
      Live {
        ForEach(model.value.names, id: \.self) { Counter(name: $0) }
        Counter(name: "id").id(model.value.generation)
        if model.value.isShown { Counter(name: "if") }
      }
    }
    for name in ["b", "id", "if"] { try tester.tap("\(name) 0") }
    model.value = (["b", "c", "a"], 1, false)
    #expect(tester.labels == ["b 1", "c 0", "a 0", "id 0"])
    model.value.isShown = true
    #expect(tester.labels.last == "if 0")
  }

  @Test func aViewsLifeIsReportedInOrder() {
    let model = Model<Int?>(1)
    let tester = run {
      Live {
        if let number = model.value {
          Color.red.onAppear { diary.note("appear") }.onDisappear { diary.note("disappear") }
            .onChange(of: number) { diary.note("\($0) to \($1)") }
        }
      }
    }
    for value in [1, 2, nil, 3] {
      model.value = value
      tester.advance(by: 0)
    }
    tester.close()
    #expect(diary.take() == ["appear", "1 to 2", "disappear", "appear", "disappear"])
  }

  @Test func tasksStartRestartAndAreCancelled() async throws {
    let id = Model(1)
    let seen = Model<[String]>([])
    let tester = run {
      Live {
        Color.red.task(id: id.value) { [own = id.value] in
          seen.value.append("start \(own)")
          try? await Task.sleep(for: .seconds(100))
          seen.value.append("end \(own)")
        }
      }
    }
    #expect(seen.value == ["start 1"])
    id.value = 2
    try await tester.wait { seen.value.count == 3 }
    tester.close()
    try await tester.wait { Set(seen.value) == ["start 1", "end 1", "start 2", "end 2"] }
  }

  @Test func workOnOtherQueuesReachesTheView() async throws {
    struct Loader: View {
      @State var word = "waiting"
      var body: some View {
        Text(word).onAppear {
          DispatchQueue.global().async { DispatchQueue.main.async { word = "done" } }
        }
      }
    }
    let tester = run { Loader() }
    try await tester.wait { tester.labels == ["done"] }
  }

  @Test func timersFollowTheVirtualClockAndStop() {
    struct Ticker: View {
      let timer = Timer.publish(every: 0.1, on: .main, in: .common).autoconnect()
      @State var ticks = 0
      var body: some View {
        Text("\(ticks)").onReceive(timer) { _ in
          ticks += 1
          if ticks == 12 { timer.upstream.connect().cancel() }
        }
      }
    }
    let tester = run { Ticker() }
    tester.advance(by: 1)
    #expect(tester.labels == ["10"])
    tester.advance(by: 5)
    #expect(tester.labels == ["12"])
  }

  @Test func aPublishedPropertySendsItsValues() {
    let store = Store()
    let tester = run {
      Color.red.onReceive(store.$count.removeDuplicates().map { 2 * $0 }) { diary.note("\($0)") }
    }
    for count in [1, 1, 2] { store.count = count }
    tester.close()
    store.count = 9
    #expect(diary.take() == ["0", "2", "4"])
  }

  @Test func aBindingToARemovedRowIsHarmless() throws {
    let model = Model([1, 2, 3])
    let tester = run {
      Live {
        ForEach(model.binding, id: \.self) { row in
          Button("Row \(row.wrappedValue)") {
            model.value.removeLast()
            diary.note("\(row.wrappedValue)")
          }
        }
      }
    }
    try tester.tap("Row 3")
    #expect(tester.labels == ["Row 1", "Row 2"] && diary.take() == ["3"])
  }

  @Test func endlessReactionsAreCutShortWithAWarning() {
    let warnings = Diagnostics.collecting {
      _ = run {
        WithState(0) { n in
          Color.red.onChange(of: n.wrappedValue, initial: true) { n.wrappedValue += 1 }
        }
      }
    }.warnings
    #expect(warnings.count == 1 && warnings[0].contains("unsettled"))
  }
}
