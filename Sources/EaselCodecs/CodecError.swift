import EaselDrawing

/// Why bytes could not become a bitmap, or a bitmap bytes.
package enum CodecError: Error, Equatable, CustomStringConvertible {
  case empty
  case unknownFormat
  case damaged(reason: String)
  case size(PixelSizeError)
  case outOfMemory

  package var description: String {
    switch self {
    case .empty: "the file is empty"
    case .unknownFormat: "it is not a PNG, JPEG, WebP or HEIC file"
    case .damaged(let reason): "the file is damaged or cut short (\(reason))"
    case .size(let error): error.description
    case .outOfMemory: "there is not enough memory to compress the picture"
    }
  }
}
