#include <libdeflate.h>
#include <string.h>
#include <zlib.h>

#include "EaselCodecs.h"

size_t easelCompressBound(size_t length) { return libdeflate_zlib_compress_bound(NULL, length); }

size_t easelCompress(int level, const void *input, size_t length, void *output, size_t capacity) {
  struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(level);
  if (!compressor) return 0;
  size_t written = libdeflate_zlib_compress(compressor, input, length, output, capacity);
  libdeflate_free_compressor(compressor);
  return written;
}

/// Finds, in bits, where the last block of a raw deflate stream starts and ends. libdeflate does not say, and zlib does.
static bool findLastBlock(uint8_t *stream, size_t length, size_t *start, size_t *end) {
  enum { unusedBits = 7, isInLastBlock = 64, isAtBlockEnd = 128 };
  uint8_t scratch[1 << 17];
  z_stream reader = {.next_in = stream, .avail_in = length};
  if (inflateInit2(&reader, -MAX_WBITS) != Z_OK) return false;
  *start = *end = 0;
  bool isFound = false;
  while (!isFound) {
    reader.next_out = scratch;
    reader.avail_out = sizeof scratch;
    if (inflate(&reader, Z_BLOCK) != Z_OK) break;
    if (!(reader.data_type & isAtBlockEnd)) continue;
    *start = *end;
    *end = 8 * reader.total_in - (reader.data_type & unusedBits);
    isFound = reader.data_type & isInLastBlock;
  }
  inflateEnd(&reader);
  return isFound;
}

size_t easelCompressPart(int level, const void *input, size_t length, uint8_t *output, size_t capacity) {
  static const uint8_t zeroLength[] = {0, 0, 0xFF, 0xFF};
  struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(level);
  if (!compressor) return 0;
  size_t written = libdeflate_deflate_compress(compressor, input, length, output, capacity - 1 - sizeof zeroLength);
  libdeflate_free_compressor(compressor);
  size_t start, end;
  if (written == 0 || !findLastBlock(output, written, &start, &end)) return 0;
  // A block's first bit says that it is the last.
  output[start / 8] &= ~(1 << start % 8);
  // An empty stored block follows: three zero bits, more up to a whole byte, and its length.
  output[written] = 0;
  output[end / 8] &= (1 << end % 8) - 1;
  written = (end + 3 + 7) / 8;
  memcpy(output + written, zeroLength, sizeof zeroLength);
  return written + sizeof zeroLength;
}

uint32_t easelAdler32(const void *input, size_t length) { return libdeflate_adler32(1, input, length); }

uint32_t easelJoinAdler32(uint32_t first, uint32_t second, size_t secondLength) {
  return adler32_combine(first, second, secondLength);
}

uint32_t easelCRC32(uint32_t before, const void *input, size_t length) { return libdeflate_crc32(before, input, length); }
