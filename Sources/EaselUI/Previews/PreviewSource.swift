import EaselDrawing

/// How previews are drawn.
package struct PreviewSettings: Sendable {
  /// In place of the layout that each preview asks for.
  package var layout: PreviewLayout?
  package var scale: CGFloat
  package var colorScheme: ColorScheme
  /// Nil is the colour of an empty window.
  package var background: Color?

  package init(layout: PreviewLayout?, scale: CGFloat, colorScheme: ColorScheme, background: Color?)
  {
    (self.layout, self.scale, self.colorScheme, self.background) = (
      layout, scale, colorScheme, background
    )
  }
}

/// A `#Preview` or a `PreviewProvider` in the running program.
@MainActor
package enum PreviewSource {
  case macro(any PreviewRegistry.Type)
  case provider(any PreviewProvider.Type)

  /// All that are loaded, private ones included, in no particular order. Runs none of their code.
  package static func loaded() -> [PreviewSource] {
    Conformances.types(conformingTo: ["PreviewRegistry", "PreviewProvider"]).compactMap { type in
      (type as? any PreviewRegistry.Type).map(macro)
        ?? (type as? any PreviewProvider.Type).map(provider)
    }
  }

  /// The name, if any, of each picture that the source makes.
  package func names(settings: PreviewSettings) throws -> [String?] {
    switch self {
    case .macro(let registry): [try registry.makePreview().name]
    case .provider(let provider):
      try host(settings).members(of: AnyView(provider.previews)).map { $0.traits[PreviewName.self] }
    }
  }

  /// Draws the picture whose name is at `index` in ``names(settings:)``.
  package func drawing(at index: Int, settings: PreviewSettings) throws -> Drawing {
    let host: ViewHost<AnyView> = host(settings)
    let view: AnyView
    var screen: PreviewScreen = PreviewScreen()
    var member: Int?
    switch self {
    case .macro(let registry):
      let preview: Preview = try registry.makePreview()
      (view, screen) = (AnyView(preview.body()), preview.screen)
    case .provider(let provider):
      (view, member) = (AnyView(provider.previews), index)
      screen.layout =
        try host.members(of: view).dropFirst(index).first?.traits[PreviewLayoutChoice.self]
        ?? .device
    }
    if let layout = settings.layout { screen.layout = layout }
    let stage: ViewHost<AnyView>.Stage = ViewHost.Stage(
      proposal: ProposedViewSize(screen.size), size: screen.cropsToView ? nil : screen.size,
      background: settings.background ?? .window)
    return try host.draw(view, member: member, on: stage)
  }

  private func host(_ settings: PreviewSettings) -> ViewHost<AnyView> {
    var environment: EnvironmentValues = EnvironmentValues()
    (environment.displayScale, environment.colorScheme) = (settings.scale, settings.colorScheme)
    return ViewHost(environment: environment)
  }
}
