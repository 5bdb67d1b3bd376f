@_exported import EaselDiagnostics
