// All of SwiftUI's API that Easel has. Each module brings those below it.
@_exported import EaselControls
