// The kit uses only what iOS 17 has, so the same source serves Apple's SwiftUI.
#if os(Linux)
  @_exported import EaselUI
#else
  @_exported import SwiftUI
#endif
