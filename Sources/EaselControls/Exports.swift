@_exported import EaselUIKit
