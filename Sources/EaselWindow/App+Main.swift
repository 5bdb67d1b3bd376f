extension App {
  /// Runs the app's first scene in a window, until that is closed.
  @MainActor public static func main() {
    let app = Self()
    let scene = app.body._window
    let content = AnyView(app.view)
    do { try ViewWindow(scene.title ?? "\(Self.self)", size: scene.size) { content }.run() } catch {
      FileHandle.standardError.write(Data("easel: error: \(error)\n".utf8))
      exit(1)
    }
  }
}
