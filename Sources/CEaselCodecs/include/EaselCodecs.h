// The image libraries, behind a header that needs none of theirs.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

/// Bytes for the receiver to free.
typedef struct {
  void *_Nullable start;
  size_t length;
} EaselBytes;

/// Why a decoder gave false.
typedef enum __attribute__((enum_extensibility(closed))) {
  EaselRefusalDamaged,
  /// The file may be sound, but the library does not read its kind.
  EaselRefusalUnsupported,
  /// The message names the Debian package to install.
  EaselRefusalMissingLibrary,
} EaselRefusal;

/// One call of a decoder. With no `pixels` it only reads the size.
typedef struct {
  const void *file;
  size_t length;
  /// Gets RGBA, not premultiplied, in rows `stride` pixels apart. They start out clear.
  uint32_t *_Nullable pixels;
  size_t stride;
  /// For JPEG: the eighths of its size to decode at.
  int eighths;

  uint32_t width, height;
  /// Whether the pixels are CMYK, with 255 for no ink.
  bool hasInks;
  /// Whether the pixels came premultiplied after all.
  bool isPremultiplied;
  /// Given along with the pixels, if the file has them. With no profile, the pixels are sRGB.
  EaselBytes profile, exif;
  /// EXIF's number, from a format that has a field of its own for it; else 0.
  int orientation;
  /// What was ignored, as a static string.
  const char *_Nullable warning;
  EaselRefusal refusal;
  char message[200];
} EaselDecoding;

static inline EaselDecoding easelDecoding(const void *file, size_t length, uint32_t *_Nullable pixels, size_t stride, int eighths) {
  return (EaselDecoding){.file = file, .length = length, .pixels = pixels, .stride = stride, .eighths = eighths};
}

bool easelDecodePNG(EaselDecoding *decoding);
bool easelDecodeJPEG(EaselDecoding *decoding);
/// Of an animation, the first frame.
bool easelDecodeWebP(EaselDecoding *decoding);
/// HEIC or AVIF. The pixels come upright, so no EXIF is given.
bool easelDecodeHEIF(EaselDecoding *decoding);
/// The first frame.
bool easelDecodeGIF(EaselDecoding *decoding);
/// The first page.
bool easelDecodeTIFF(EaselDecoding *decoding);
bool easelDecodeBMP(EaselDecoding *decoding);

/// Loads libheif, and gives its version as 0xMMmmpp00; 0 if it is not installed.
uint32_t easelHEIFVersion(void);
/// Whether libheif has a decoder for AVIF's codec, or else for HEIC's.
bool easelHEIFHasDecoder(bool isAVIF);

// SVG. Only one thread at a time may use a document.

typedef struct EaselSVG EaselSVG;

/// Why a call failed.
typedef struct {
  char text[200];
} EaselMessage;

/// A rectangle of a document, in points, and the grid that it is stretched over.
typedef struct {
  double x, y, width, height;
  int columns, rows;
} EaselSVGView;

/// Loads librsvg. The rest may be called only if this gives true.
bool easelCanReadSVG(void);
/// The size is in points, and zero if the file states none. `isHuge` lifts the XML parser's limits.
EaselSVG *_Nullable easelOpenSVG(const void *_Nullable file, size_t length, const char *_Nullable path, bool isHuge,
                                 double *width, double *height, EaselMessage *message);
void easelCloseSVG(EaselSVG *svg);
/// Paints premultiplied RGBA on clear pixels.
bool easelDrawSVG(EaselSVG *svg, EaselSVGView view, uint32_t *pixels, size_t stride, EaselMessage *message);
/// Writes the drawing as Cairo's plain SVG, or as its PDF 1.4.
bool easelConvertSVG(EaselSVG *svg, EaselSVGView view, bool toPDF, EaselBytes *file, EaselMessage *message);

/// The orientation, from 1 to 8, in EXIF data with or without its "Exif" heading.
int easelOrientation(const void *exif, size_t length);

/// Converts pixels, in place, from an ICC profile to sRGB. False if the profile does not suit them.
bool easelConvertToSRGB(const void *profile, size_t length, bool hasInks, uint32_t *pixels, size_t count);

// Encoders take RGBA that is not premultiplied, and give no bytes on failure.

EaselBytes easelEncodeJPEG(const uint32_t *pixels, int width, int height, size_t stride, int quality, int dotsPerInch);
/// A quality of 100 is lossless.
EaselBytes easelEncodeWebP(const uint32_t *pixels, int width, int height, size_t stride, int quality);

/// The same with less effort, for the frames of an animation.
EaselBytes easelEncodeWebPFrame(const uint32_t *pixels, int width, int height, int quality);

/// Where a frame of a GIF lies, and for how many hundredths of a second it shows.
typedef struct {
  int x, y, width, height, delay;
  bool isErasedAfter;
} EaselGIFFrame;

/// Starts a GIF that loops, in an open file. The descriptor stays the caller's.
struct GifFileType *_Nullable easelBeginGIF(int descriptor, int width, int height);
/// The first of the colours, of which there may be 256, is transparent.
bool easelAddGIFFrame(struct GifFileType *gif, EaselGIFFrame frame, uint8_t *indices, const uint32_t *colors, int count);
/// Ends the file, and frees the writer.
bool easelEndGIF(struct GifFileType *gif);

/// Writes premultiplied pixels as PNG's rows of 3 or 4 channels. Each starts with a byte that names its filter.
void easelFilterRows(const uint32_t *pixels, size_t width, size_t height, size_t stride, int channels, uint8_t *rows);

/// The most bytes that `easelCompress` can make of `length` bytes.
size_t easelCompressBound(size_t length);

/// Writes a zlib stream at libdeflate's `level`. Gives its length, or 0 if memory ran out.
size_t easelCompress(int level, const void *input, size_t length, void *output, size_t capacity);

/// Writes deflate blocks that end on a whole byte, and that other such blocks may follow. They have no header, and none
/// is marked as the last. Gives their length, which is within `easelCompressBound`, or 0 if memory ran out.
size_t easelCompressPart(const void *input, size_t length, uint8_t *output, size_t capacity);

/// The checksum that ends a zlib stream.
uint32_t easelAdler32(const void *input, size_t length);

/// The checksum of two parts, one after the other.
uint32_t easelJoinAdler32(uint32_t first, uint32_t second, size_t secondLength);

/// Continues the checksum `before`, which is 0 at the start.
uint32_t easelCRC32(uint32_t before, const void *input, size_t length);

#pragma clang assume_nonnull end
