import EaselShapes

/// A choice of colours, and a field for any other.
struct Swatches: View {
  private static let palette: KeyValuePairs<String, UInt32> = [
    "white": 0xFF_FF_FF, "cream": 0xFF_F8_EC, "blush": 0xFF_C9_D4, "peach": 0xFF_DA_B3,
    "mint": 0xC8_F0_DA,
    "sky": 0xC7_E4_FF, "lilac": 0xE0_D0_FF, "grey": 0x9A_9C_A8, "ink": 0x2B_2D_42,
    "red": 0xE6_39_46,
    "pink": 0xFF_5C_93, "orange": 0xFF_8A_3D, "yellow": 0xFF_C9_3C, "green": 0x2F_B3_73,
    "blue": 0x2D_7F_F9,
    "purple": 0x84_52_E0,
  ]

  private let title: String
  @Binding private var selection: HexColor
  /// What has been typed, while that is not yet a colour.
  @State private var draft: String?

  init(_ title: String, selection: Binding<HexColor>) {
    self.title = title
    _selection = selection
  }

  var body: some View {
    VStack(alignment: .leading, spacing: 4) {
      HStack {
        Text(title).accessibilityHidden(true)
        Spacer()
        TextField("\(title) code", text: code).font(.footnote.monospaced()).multilineTextAlignment(
          .trailing
        )
        .foregroundStyle(draft == nil ? Color.secondary : .red).frame(width: 84).onSubmit {
          draft = nil
        }
      }
      LazyVGrid(columns: Array(repeating: GridItem(.flexible(), spacing: 0), count: 8), spacing: 0)
      {
        ForEach(Array(Self.palette), id: \.key) {
          swatch(HexColor($0.value)).accessibilityLabel("\(title) \($0.key)")
        }
      }
    }
  }

  private var code: Binding<String> {
    Binding {
      draft ?? selection.description
    } set: {
      let typed = HexColor(text: $0)
      draft = typed?.description == $0 ? nil : $0
      selection = typed ?? selection
    }
  }

  private func swatch(_ hex: HexColor) -> some View {
    Button {
      draft = nil
      selection = hex
    } label: {
      Circle().fill(hex.color).strokeBorder(Color.primary.opacity(0.2), lineWidth: 1).padding(3.5)
        .overlay { if hex == selection { Circle().strokeBorder(.tint, lineWidth: 2) } }.frame(
          width: 29, height: 29)
    }
  }
}
