import EaselRows
import EaselUI

/// The user's type that `--view` names beside `--data`, in the process that runs it.
@MainActor
struct RowView {
  private static let symbol: String = "easelRowView"

  let keys: RowKeys
  private let make: (Row) throws -> AnyView

  /// A Swift file that hands the type over. The compiler checks that it is a view and is `Decodable`.
  static func source(for type: String, file: String) -> String {
    """
    import SwiftUI
    @_cdecl("\(symbol)") public func \(symbol)() -> UnsafeRawPointer {
      func viewForRows<Row: SwiftUI.View & Swift.Decodable>(_: Row.Type) -> UnsafeRawPointer {
        unsafeBitCast(Row.self as Any.Type, to: UnsafeRawPointer.self)
      }
    #sourceLocation(file: "\(file)", line: 1)
      return viewForRows(\(type).self)
    #sourceLocation()
    }
    """
  }

  /// Nil if the library was compiled without ``source(for:file:)``.
  init?(in library: UnsafeMutableRawPointer) {
    guard
      let entry = unsafeBitCast(
        dlsym(library, Self.symbol), to: (@convention(c) () -> UnsafeRawPointer)?.self),
      let type = unsafeBitCast(entry(), to: Any.Type.self) as? any (View & Decodable).Type
    else { return nil }
    self.init(type)
  }

  private init<Content: View & Decodable>(_ type: Content.Type) {
    keys = RowKeys(of: type)
    make = { AnyView(try $0.decode(type)) }
  }

  func view(for row: Row) throws -> AnyView { try make(row) }
}
