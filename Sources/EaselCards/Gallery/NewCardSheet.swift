import EaselShapes

struct NewCardSheet: View {
  let app: CardsApp
  @State private var name: String = ""
  @State private var preset: CardPreset = CardPreset.all[0]
  @State private var problem: String?
  @FocusState private var isNaming: Bool

  var body: some View {
    Dialog(title: "New Card", width: 580) {
      HStack(spacing: 0) { ForEach(CardPreset.all, content: choice) }
      TextField("Name", text: $name, prompt: Text("Name, such as Mum’s birthday")).textFieldStyle(
        .roundedBorder
      )
      .focused($isNaming).onAppear { isNaming = true }
      if let problem { Text(problem).font(.footnote).foregroundStyle(.red) }
    } buttons: {
      Button("Create", action: create).buttonStyle(.borderedProminent).keyboardShortcut(
        .defaultAction)
    }
  }

  private func choice(of option: CardPreset) -> some View {
    Button {
      preset = option
    } label: {
      VStack(spacing: 2) {
        RoundedRectangle(cornerRadius: 3).fill(
          option == preset ? AnyShapeStyle(.tint.opacity(0.2)) : AnyShapeStyle(.quaternary)
        )
        .strokeBorder(.tint, lineWidth: option == preset ? 2 : 0)
        .frame(width: option.size.width / 7, height: option.size.height / 7).frame(
          width: 100, height: 92)
        Text(option.id)
        Text(option.detail).font(.caption2).foregroundStyle(.secondary)
      }
    }
    .buttonStyle(ToolStyle()).accessibilityLabel(option.id).accessibilityAddTraits(
      option == preset ? .isSelected : [])
  }

  private func create() {
    do {
      let given =
        name.allSatisfy(\.isWhitespace) ? app.library.freeName(like: "Untitled") : name
      app.open(try app.library.create(Card(size: preset.size), named: given))
    } catch {
      problem = error.sentence
    }
  }
}
