import EaselTesting
import Testing

@MainActor @Suite struct PresentationEnvironmentTests {
  private struct Reporter: View {
    let name: String
    @Environment(\.dynamicTypeSize) private var size: DynamicTypeSize
    @Environment(\.colorScheme) private var scheme: ColorScheme

    var body: some View { Text(verbatim: "\(name) \(size) \(scheme)") }
  }

  private func presenting(_ kind: String, _ content: some View) -> AnyView {
    let base = Color.clear
    return switch kind {
    case "sheet": AnyView(base.sheet(isPresented: .constant(true)) { content })
    case "cover": AnyView(base.fullScreenCover(isPresented: .constant(true)) { content })
    case "popover": AnyView(base.popover(isPresented: .constant(true)) { content })
    default:
      AnyView(base.alert("", isPresented: .constant(true), actions: {}, message: { content }))
    }
  }

  @Test(arguments: ["sheet", "cover", "popover", "alert"])
  func aPresentationInheritsTheTypeSizeAndTheScheme(kind: String) {
    let tester = run {
      presenting(kind, Reporter(name: "front")).dynamicTypeSize(.xxLarge).preferredColorScheme(
        .dark)
    }
    #expect(tester.labels.contains("front xxLarge dark"))
  }

  @Test(arguments: ["sheet", "cover", "popover"])
  func aPreferredSchemeAppliesToItsPresentation(kind: String) throws {
    let scheme = Model<ColorScheme?>(.dark)
    let tester = run {
      presenting(kind, Live { Reporter(name: "front").preferredColorScheme(scheme.value) })
    }
    #expect(tester.labels == ["front large dark"])
    #expect(try tester.pixel(at: at(100, 190)).red < 60)
    scheme.value = nil
    #expect(tester.labels == ["front large light"])
  }

  @Test func theViewBehindASheetKeepsItsScheme() throws {
    let tester = run { presenting("sheet", Color.clear.preferredColorScheme(.dark)) }
    #expect(try tester.pixel(at: at(100, 10)).red > 150)
  }
}
