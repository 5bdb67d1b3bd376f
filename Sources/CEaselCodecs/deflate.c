#include <libdeflate.h>

#include "EaselCodecs.h"

size_t easelCompressBound(size_t length) { return libdeflate_zlib_compress_bound(NULL, length); }

size_t easelCompress(int level, const void *input, size_t length, void *output, size_t capacity) {
  struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(level);
  if (!compressor) return 0;
  size_t written = libdeflate_zlib_compress(compressor, input, length, output, capacity);
  libdeflate_free_compressor(compressor);
  return written;
}

uint32_t easelCRC32(uint32_t before, const void *input, size_t length) { return libdeflate_crc32(before, input, length); }
