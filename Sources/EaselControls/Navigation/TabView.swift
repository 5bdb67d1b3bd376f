/// Views of which one shows, chosen from a bar of tabs or by swiping between pages.
///
/// Each is known by its tag, its identifier in a `ForEach`, or else its place. All are made at once.
public struct TabView<SelectionValue: Hashable, Content: View>: View {
  private let content: Content
  private let selection: Binding<SelectionValue>?
  @State private var ownIndex: Int = 0
  @State private var hidesBar: Bool = false
  @GestureState private var pull: CGFloat = 0
  @Environment(\.tabs) private var settings: TabSettings

  public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
    self.selection = selection
    self.content = content()
  }

  public init(@ViewBuilder content: () -> Content) where SelectionValue == Int {
    self.init(selection: nil, content: content)
  }

  public var body: some View {
    Members(of: content.environment(\.tabs, TabSettings())) { tabs in
      let chosen = selection.flatMap { selection in
        tabs.indices.first { value(at: $0, of: tabs) == selection.wrappedValue }
      }
      let index = chosen ?? min(ownIndex, tabs.count - 1)
      if let dots = settings.pageDots {
        pages(tabs, showing: index).overlay(alignment: .bottom) {
          if dots == .always || (dots == .automatic && tabs.count > 1) {
            PageDots(count: tabs.count, current: index, hasGround: settings.dotsHaveGround)
          }
        }
      } else {
        VStack(spacing: 0) {
          ForEach(tabs.dropFirst(max(index, 0)).prefix(1)) { filling($0) }
            .onPreferenceChange(ScreenChrome.self) { hidesBar = $0.hidesTabBar }
          if !hidesBar { TabBar(tabs: tabs, current: index) { choose($0, of: tabs) } }
        }
      }
    }
  }

  private func value(at index: Int, of tabs: [Member]) -> SelectionValue? {
    tabs[index].tag.flatMap { $0.base as? SelectionValue } ?? index as? SelectionValue
  }

  private func choose(_ index: Int, of tabs: [Member]) {
    guard tabs.indices.contains(index) else { return }
    ownIndex = index
    if let value = value(at: index, of: tabs) { selection?.wrappedValue = value }
  }

  private func filling(_ tab: Member) -> some View {
    tab.frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
  }

  private func pages(_ tabs: [Member], showing index: Int) -> some View {
    GeometryReader { room in
      let swipe: some Gesture = DragGesture().updating($pull) { drag, pull, _ in
        pull = drag.translation.width
      }
      .onEnded { drag in
        let reach = drag.predictedEndTranslation.width
        if abs(reach) > room.size.width / 2 {
          withAnimation { choose(index + (reach < 0 ? 1 : -1), of: tabs) }
        }
      }
      HStack(spacing: 0) {
        ForEach(tabs) { page in
          let isAway = page.id != tabs[index].id
          filling(page).frame(width: room.size.width).clipped().accessibilityHidden(isAway)
            .transformPreference(ScreenChrome.self) { if isAway { $0 = ScreenChrome() } }
        }
      }
      .offset(x: pull - CGFloat(index) * room.size.width)
      .frame(width: room.size.width, alignment: .leading).clipped().contentShape(Rectangle())
      .gesture(swipe)
    }
  }
}

private struct TabBar: View {
  let tabs: [Member]
  let current: Int
  var appearance: BarAppearance = BarAppearance()
  let choose: (Int) -> Void

  var body: some View {
    HStack(spacing: 0) {
      ForEach(tabs.indices, id: \.self) { index in
        Pressable(action: { choose(index) }, look: { _ in item(of: tabs[index]) })
          .foregroundStyle(index == current ? AnyShapeStyle(.tint) : AnyShapeStyle(.gray))
          .accessibilityAddTraits(index == current ? .isSelected : [])
      }
    }
    .barAppearance(appearance, standard: .window)
    .overlay(alignment: .top) { if !appearance.hidesBackground { Divider() } }
  }

  private func item(of tab: Member) -> some View {
    VStack(spacing: 3) { tab.element.traits[TabItem.self] }
      .labelStyle(TabLabelStyle()).font(.system(size: 10, weight: .medium)).environment(
        \.symbols.fixedSize, 22
      ).symbolVariant(.fill)
      .overlay(alignment: .topTrailing) {
        tab.element.traits[Badge.self]?.font(.caption).foregroundStyle(.white).padding(
          .horizontal, 5
        ).background(.red, in: .capsule).fixedSize().offset(x: 10, y: -3)
      }
      .frame(maxWidth: .infinity, minHeight: 49, maxHeight: 49).contentShape(Rectangle())
  }
}

private struct TabLabelStyle: LabelStyle {
  func makeBody(configuration: Configuration) -> some View {
    configuration.icon.frame(height: 26).accessibilityHidden(true)
    configuration.title
  }
}

private struct PageDots: View {
  let count: Int
  let current: Int
  let hasGround: Bool

  var body: some View {
    HStack(spacing: 9) {
      ForEach(0..<count, id: \.self) {
        Circle().fill(.white.opacity($0 == current ? 1 : 0.45)).frame(width: 8, height: 8)
      }
    }
    .padding(9).background(.gray.opacity(hasGround ? 0.45 : 0), in: .capsule).padding(.bottom, 10)
    .allowsHitTesting(false)
  }
}

private enum TabItem: LayoutValueKey {
  static var defaultValue: AnyView? { nil }
}

nonisolated extension View {
  public func tabItem<V: View>(@ViewBuilder _ label: () -> V) -> some View {
    layoutValue(key: TabItem.self, value: AnyView(label()))
  }
}
