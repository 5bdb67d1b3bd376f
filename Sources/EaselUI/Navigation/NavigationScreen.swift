/// One screen of a stack, with the next in front of it if there is one. A covered screen keeps its state.
struct NavigationScreen: View {
  let content: AnyView
  let path: Binding<[AnyHashable]>
  /// How many of the path's values lead here.
  var depth: Int = 0
  /// Those that the screens before have declared.
  var destinations: [ScreenChrome.Destination] = []
  var back: BackStep?

  @State private var chrome: ScreenChrome?
  @State private var ground: Color?
  @State private var editMode: EditMode = .inactive

  var body: some View {
    let next: NavigationScreen? = next
    ZStack {
      own.opacity(next == nil ? 1 : 0)
      if let next { AnyView(next).transition(.identity) }
    }
    .preference(
      key: ScreenChrome.self,
      value: ScreenChrome(hidesTabBar: next == nil && chrome?.hidesTabBar == true))
  }

  private var own: some View {
    let shown: ScreenChrome = chrome ?? ScreenChrome()
    return VStack(spacing: 0) {
      NavigationBar(chrome: shown, back: back).zIndex(1)
      VStack { content }
        .onPreferenceChange(ScreenChrome.self) { chrome = $0 }
        .onPreferenceChange(ScreenGround.self) { ground = $0 }
        .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
      BottomBar(chrome: shown)
    }
    .background(ground ?? .window)
    .changingEnvironment { [path, depth, back, editMode = $editMode] in
      ($0.navigation.path, $0.navigation.depth, $0.list.editMode) = (path, depth, editMode)
      if let back {
        ($0.controls.dismiss, $0.controls.isPresented) = (DismissAction(action: back.action), true)
      }
    }
  }

  private var next: NavigationScreen? {
    guard let chrome else { return nil }
    let known: [ScreenChrome.Destination] = destinations + chrome.destinations
    if let pushed = chrome.pushed {
      let back: BackStep = BackStep(title: chrome.title) { [path, depth] in
        (pushed.isPresented.wrappedValue, path.wrappedValue) = (
          false, Array(path.wrappedValue.prefix(depth))
        )
      }
      return NavigationScreen(
        content: pushed.view, path: path, depth: depth, destinations: known, back: back)
    }
    guard let value = path.wrappedValue.dropFirst(depth).first else { return nil }
    let view: AnyView? = known.lazy.compactMap { $0(value) }.first
    if view == nil {
      Diagnostics.warn("no navigationDestination takes a value of the type \(type(of: value.base))")
    }
    let back: BackStep = BackStep(title: chrome.title) { [path, depth] in
      path.wrappedValue = Array(path.wrappedValue.prefix(depth))
    }
    return NavigationScreen(
      content: AnyView(view.id(value)), path: path, depth: depth + 1, destinations: known,
      back: back)
  }
}

/// The way to the screen before.
struct BackStep {
  let title: Text?
  let action: () -> Void
}

/// Where in a stack a view is.
struct NavigationSettings: SettingsGroup {
  var path: Binding<[AnyHashable]>?
  var depth: Int = 0
}

extension EnvironmentValues {
  var navigation: NavigationSettings {
    get { self[] }
    set { self[] = newValue }
  }
}

/// The colour that a list would have the bars around it take.
enum ScreenGround: PreferenceKey {
  static func reduce(value: inout Color?, nextValue: () -> Color?) { value = value ?? nextValue() }
}
