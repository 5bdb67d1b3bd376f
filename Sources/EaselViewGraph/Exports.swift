@_exported import EaselCombine
@_exported import EaselGeometry
