@_exported import EaselUI
