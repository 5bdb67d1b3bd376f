internal import CEaselCodecs
import EaselDrawing
import EaselGeometry

/// A kind of file that Easel reads.
package enum PhotoFormat: Sendable {
  case png, jpeg, webp, heic

  /// Judges by the first bytes.
  init(of data: Data) throws(CodecError) {
    func has(_ text: String, at offset: Int) -> Bool {
      data.dropFirst(offset).starts(with: text.utf8)
    }
    if data.starts(with: PNG.signature) {
      self = .png
    } else if data.starts(with: [0xFF, 0xD8, 0xFF]) {
      self = .jpeg
    } else if has("RIFF", at: 0) && has("WEBP", at: 8) {
      self = .webp
    } else if has("ftyp", at: 4)
      && ["hei", "hev", "mif1", "msf1"].contains(where: { has($0, at: 8) })
    {
      self = .heic
    } else {
      throw data.isEmpty ? .empty : .unknownFormat
    }
  }

  /// The size as stored, from the header. A JPEG can be asked for at some eighths of it.
  func size(of data: Data, eighths: Int = 8) throws(CodecError) -> PixelSize {
    let header = try run(on: data, eighths: eighths, pixels: nil, stride: 0)
    do {
      return try PixelSize(
        width: Double(header.width), height: Double(header.height), greatestSide: 1_000_000)
    } catch {
      throw .size(error)
    }
  }

  /// The pixels as stored, in sRGB, and the orientation that the decoder came across.
  func decode(_ data: Data, eighths: Int = 8) throws(CodecError) -> (
    bitmap: Bitmap, orientation: Orientation
  ) {
    var orientation: Orientation = .upright
    let bitmap: Bitmap = try Bitmap(size(of: data, eighths: eighths)) {
      (pixels, stride) throws(CodecError) in
      guard let start = pixels.baseAddress else { return }
      let result = try run(on: data, eighths: eighths, pixels: start, stride: stride)
      orientation = Data(taking: result.exif).map(Orientation.init(exif:)) ?? .upright
      let isConverted = Data(taking: result.profile).map {
        easelConvertToSRGB(Array($0), $0.count, result.hasInks, start, pixels.count)
      }
      if isConverted == false {
        Diagnostics.warn("a photo's colour profile cannot be used, so it is ignored")
      }
      if result.hasInks {
        // With no profile, black ink simply darkens the other three.
        for index in pixels.indices {
          pixels[index] =
            (isConverted == true ? pixels[index] : pixels[index].premultiplied) | 0xFF00_0000
        }
      } else if self != .jpeg {
        for index in pixels.indices { pixels[index] = pixels[index].premultiplied }
      }
    }
    return (bitmap, orientation)
  }

  private func run(on data: Data, eighths: Int, pixels: UnsafeMutablePointer<UInt32>?, stride: Int)
    throws(CodecError) -> EaselDecoding
  {
    var decoding: EaselDecoding?
    let isRead = data.withUnsafeBytes { bytes in
      guard let start = bytes.baseAddress else { return false }
      var call = easelDecoding(start, bytes.count, pixels, stride, Int32(eighths))
      defer { decoding = call }
      return switch self {
      case .png: easelDecodePNG(&call)
      case .jpeg: easelDecodeJPEG(&call)
      case .webp: easelDecodeWebP(&call)
      case .heic: easelDecodeHEIC(&call)
      }
    }
    guard let decoding else { throw .empty }
    if isRead { return decoding }
    _ = (Data(taking: decoding.profile), Data(taking: decoding.exif))
    throw .damaged(
      reason: withUnsafeBytes(of: decoding.message) {
        String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self)
      })
  }
}

extension Data {
  init?(taking bytes: EaselBytes) {
    guard let start = bytes.start else { return nil }
    self.init(bytesNoCopy: start, count: bytes.length, deallocator: .free)
  }
}
