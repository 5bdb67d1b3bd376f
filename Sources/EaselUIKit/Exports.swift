@_exported import EaselViews
