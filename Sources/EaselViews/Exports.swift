@_exported import EaselViewGraph
