// The image libraries, behind a header that needs none of theirs.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

/// Reads the size from a PNG file's header. Gives null, or a constant string that says what is wrong.
const char *_Nullable easelPNGSize(const void *file, size_t length, uint32_t *width, uint32_t *height);

/// Decodes a PNG file to 8-bit RGBA, not premultiplied, in rows `stride` pixels apart.
/// Gives null, or a constant string that says what is wrong.
const char *_Nullable easelPNGDecode(const void *file, size_t length, uint32_t *pixels, size_t stride);

enum { easelMessageCapacity = 200 };

/// Reads a JPEG file's size and, unless `pixels` is null, decodes it to RGBA in rows `stride` pixels
/// apart. On failure it gives false, and says why in `message`.
bool easelJPEGDecode(const void *file, size_t length, uint32_t *width, uint32_t *height,
                     uint32_t *_Nullable pixels, size_t stride, char *message);

/// The most bytes that `easelCompress` can make of `length` bytes.
size_t easelCompressBound(size_t length);

/// Writes a zlib stream at libdeflate's `level`. Gives its length, or 0 if memory ran out.
size_t easelCompress(int level, const void *input, size_t length, void *output, size_t capacity);

uint32_t easelCRC32(const void *input, size_t length);

#pragma clang assume_nonnull end
