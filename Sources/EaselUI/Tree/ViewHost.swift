import EaselDrawing

/// The root of a tree of views. It keeps the nodes, and makes a drawing of each frame.
@MainActor
final class ViewHost<Content: View> {
  /// The rectangle that a frame is drawn on.
  struct Stage {
    var proposal: ProposedViewSize
    /// The view is centred in this size. Nil takes the view's own.
    var size: CGSize?
    var background: Color?
  }

  var environment: EnvironmentValues
  private let root: _ViewNode<Content> = Content._makeNode()

  init(environment: EnvironmentValues) { self.environment = environment }

  /// The elements at the top of `content`, which need not be laid out to be asked for their traits.
  func members(of content: Content) throws(NestedTooDeeply) -> [Element] {
    try withPass { evaluate(content, in: $0) }
  }

  /// Draws one of the members of `content`, or all of them in a column.
  func draw(_ content: Content, member: Int? = nil, on stage: Stage) throws(NestedTooDeeply)
    -> Drawing
  {
    let painter: Painter = Painter()
    return painter.drawing(size: try paint(content, member: member, on: stage, with: painter))
  }

  /// Gives the size of the stage.
  func paint(_ content: Content, member: Int? = nil, on stage: Stage, with painter: Painter)
    throws(NestedTooDeeply) -> CGSize
  {
    let (element, size): (Element, CGSize) = try layOut(content, member: member, on: stage)
    if let background = stage.background {
      // The picture is rounded up to whole pixels, and the last of them must be covered too.
      let margin: CGFloat = environment.pixelLength
      painter.fill(
        Path(CGRect(x: 0, y: 0, width: size.width + margin, height: size.height + margin)),
        with: .color(background.rgba(in: environment)))
    }
    element.paint(painter, grid: PixelGrid(scale: environment.displayScale))
    return size
  }

  /// Works the frame out again for as long as placing views changes the state that they depend on.
  func layOut(_ content: Content, member: Int? = nil, on stage: Stage) throws(NestedTooDeeply) -> (
    element: Element, size: CGSize
  ) {
    var passesLeft: Int = 10
    while true {
      let (result, pass): ((Element, CGSize), FramePass) = try withPass {
        (place(content, member: member, on: stage, in: $0), $0)
      }
      let scheme: ColorScheme = pass.preferredColorScheme ?? environment.colorScheme
      let hasChanged: Bool =
        pass.checks.map { $0() }.contains(true) || scheme != environment.colorScheme
      (environment.colorScheme, pass.checks, passesLeft) = (scheme, [], passesLeft - 1)
      if hasChanged && passesLeft == 0 {
        Diagnostics.warn(
          "a preference changes again whenever the view reacts to it, so the layout is drawn unsettled"
        )
      }
      if !hasChanged || passesLeft == 0 { return result }
    }
  }

  private func place(_ content: Content, member: Int?, on stage: Stage, in pass: FramePass) -> (
    Element, CGSize
  ) {
    var members: [Element] = evaluate(content, in: pass)
    if let member { members = Array(members.dropFirst(member).prefix(1)) }
    let element: Element =
      members.count == 1 ? members[0] : ContainerElement(VStackLayout(), children: members)
    let own: CGSize = element.size(for: stage.proposal)
    let size: CGSize = stage.size ?? own
    let origin: CGPoint = CGPoint(
      x: (size.width - own.width) / 2, y: (size.height - own.height) / 2)
    element.place(Placement(proposal: stage.proposal), from: origin, in: Space(pass: pass))
    return (element, size)
  }

  private func evaluate(_ content: Content, in pass: FramePass) -> [Element] {
    var members: [Element] = []
    root.update(content, in: NodeContext(environment: environment, pass: pass), into: &members)
    return members
  }

  private func withPass<Result>(_ body: (FramePass) -> Result) throws(NestedTooDeeply)
    -> Result
  {
    let pass: FramePass = FramePass()
    let result: Result = body(pass)
    if pass.isTooDeep { throw NestedTooDeeply() }
    return result
  }
}

extension View {
  /// One frame of the view, offered `size` and centred in it, or else at its ideal size.
  package func drawing(
    size: CGSize?, scale: CGFloat, background: Color? = nil, colorScheme: ColorScheme = .light
  ) throws(NestedTooDeeply) -> Drawing {
    var environment: EnvironmentValues = EnvironmentValues()
    (environment.displayScale, environment.colorScheme) = (scale, colorScheme)
    return try ViewHost(environment: environment).draw(
      self,
      on: ViewHost.Stage(
        proposal: size.map(ProposedViewSize.init) ?? .unspecified, size: size,
        background: background))
  }
}
