import EaselRaster

/// Why a view could not become a file.
public enum ExportError: Error, Equatable, CustomStringConvertible {
  /// The picture has no width or no height.
  case emptyPicture
  /// The picture is too large, its views are nested too deeply, or a stroke has too many dashes.
  case pastLimit(String)
  case unknownFormat(pathExtension: String)
  case cannotEncode(reason: String)
  case cannotWrite(URL, reason: String)

  init(_ error: RasterError) {
    self = error == .size(.empty) ? .emptyPicture : .pastLimit(error.description)
  }

  public var description: String {
    switch self {
    case .emptyPicture: RasterError.size(.empty).description
    case .pastLimit(let message): message
    case .unknownFormat(let ending):
      "cannot tell a format from '.\(ending)'; use .png, .jpg, .webp, .svg or .pdf"
    case .cannotEncode(let reason): "cannot encode the picture: \(reason)"
    case .cannotWrite(let file, let reason): "cannot write \(file.relativePath): \(reason)"
    }
  }
}
