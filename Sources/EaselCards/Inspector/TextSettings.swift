import EaselShapes

struct TextSettings: View {
  let editor: CardEditor

  var body: some View {
    let font = editor.binding(text: \.font)
    let names = TextContent.designs.map(\.key)
    Text("Text").font(.headline)
    HStack {
      Picker("Font", selection: font) {
        ForEach(names + (names.contains(font.wrappedValue) ? [] : [font.wrappedValue]), id: \.self)
        { name in
          Text(name.capitalized).fontDesign(TextContent.designs.first { $0.key == name }?.value)
        }
      }
      Spacer()
      Toggle(isOn: editor.binding(text: \.isBold)) { Image(systemName: "bold") }.accessibilityLabel(
        "Bold")
      Toggle(isOn: editor.binding(text: \.isItalic)) { Image(systemName: "italic") }
        .accessibilityLabel("Italic")
    }
    .toggleStyle(.button)
    Picker("Alignment", selection: editor.binding(text: \.alignment)) {
      Text("Left").tag(TextContent.Alignment.leading)
      Text("Centre").tag(TextContent.Alignment.center)
      Text("Right").tag(TextContent.Alignment.trailing)
    }
    .pickerStyle(.segmented)
    ValueSlider("Size", editor.binding(text: \.size), in: 8...120, editor: editor)
    Swatches("Colour", selection: editor.binding(text: \.color))
  }
}
