import EaselCodecs
import EaselDrawing
import Foundation
import TestSupport
import Testing

@Suite struct JPEGTests {
  /// 9×5 pixels of (200, 100, 50), written by Pillow.
  let file = Data(base64Encoded: "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAIBAQEBAQIBAQECAgICAgQDAgICAgUEBAMEBgUGBgYFBgYGBwkIBgcJBwYGCAsICQoKCgoKBggLDAsKDAkKCgr/2wBDAQICAgICAgUDAwUKBwYHCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgr/wAARCAAFAAkDASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAX/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFAEBAAAAAAAAAAAAAAAAAAAACP/EABQRAQAAAAAAAAAAAAAAAAAAAAD/2gAMAwEAAhEDEQA/AJ4Armw//9k=")!

  @Test func readsItsPixels() throws {
    let image = try DecodedImage(file: file)
    #expect(image.width == 9 && image.height == 5)
    #expect(worstDifference(image.pixels.channels(8, 4), [200, 100, 50, 255]) <= 2)
  }

  @Test func aFileCutShortIsAnError() {
    for length in 0..<file.count - 2 { #expect(throws: CodecError.self) { try DecodedImage(file: file.prefix(length)) } }
  }
}
