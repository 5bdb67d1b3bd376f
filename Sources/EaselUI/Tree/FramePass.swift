/// What all the nodes and elements of a tree share while one frame is worked out.
final class FramePass {
  var isTooDeep: Bool = false
  /// To be run once all is placed. One that gives true may have changed state, so the frame is
  /// then worked out again.
  var checks: [() -> Bool] = []
  /// What the outermost, last `preferredColorScheme` asks for.
  var preferredColorScheme: ColorScheme?
}
