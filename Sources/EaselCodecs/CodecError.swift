import EaselDrawing

/// Why bytes could not become a bitmap, or a bitmap bytes.
package enum CodecError: Error, Equatable, CustomStringConvertible {
  case unknownFormat
  case damaged(reason: String)
  case size(PixelSizeError)
  case outOfMemory

  package var description: String {
    switch self {
    case .unknownFormat: "it is not a PNG or JPEG file"
    case .damaged(let reason): "the file is damaged or cut short (\(reason))"
    case .size(let error): error.description
    case .outOfMemory: "there is not enough memory to compress the picture"
    }
  }
}
