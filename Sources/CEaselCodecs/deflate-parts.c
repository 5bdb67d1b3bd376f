// Parts of a deflate stream that are compressed one by one, and joined.
#include <isa-l/igzip_lib.h>
#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "EaselCodecs.h"

/// Finds, in bits, where the last block of a raw deflate stream starts and ends. libdeflate does not say, and zlib does.
static bool findLastBlock(uint8_t *stream, size_t length, size_t *start, size_t *end) {
  enum { unusedBits = 7, isInLastBlock = 64, isAtBlockEnd = 128 };
  // What is inflated is thrown away.
  uint8_t scratch[1 << 16];
  z_stream reader = {.next_in = stream, .avail_in = length};
  if (inflateInit2(&reader, -MAX_WBITS) != Z_OK) return false;
  *end = 0;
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

static const uint8_t zeroLength[] = {0, 0, 0xFF, 0xFF};

/// Makes a finished stream one that more blocks may follow, and gives its new length, or 0 if memory ran out.
static size_t reopenStream(uint8_t *stream, size_t length) {
  size_t start, end;
  if (!findLastBlock(stream, length, &start, &end)) return 0;
  // A block's first bit says that it is the last.
  stream[start / 8] &= ~(1 << start % 8);
  // An empty stored block follows: three zero bits, more up to a whole byte, and its length.
  stream[length] = 0;
  stream[end / 8] &= (1 << end % 8) - 1;
  size_t lengthOffset = (end + 3 + 7) / 8;
  memcpy(stream + lengthOffset, zeroLength, sizeof zeroLength);
  return lengthOffset + sizeof zeroLength;
}

static size_t compressTightly(const void *input, size_t length, uint8_t *output, size_t capacity) {
  struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(2);
  if (!compressor) return 0;
  size_t written = libdeflate_deflate_compress(compressor, input, length, output, capacity - 1 - sizeof zeroLength);
  libdeflate_free_compressor(compressor);
  return written > 0 ? reopenStream(output, written) : 0;
}

static size_t compressQuickly(const void *input, size_t length, uint8_t *output, size_t capacity) {
  // It must be cleared, since ISA-L's own initialiser leaves some of the stream's fields as they are.
  struct {
    struct isal_zstream stream;
    uint8_t tables[ISAL_DEF_LVL2_DEFAULT];
  } *work = calloc(1, sizeof *work);
  if (!work) return 0;
  struct isal_zstream *stream = &work->stream;
  isal_deflate_stateless_init(stream);
  stream->level = 2;
  stream->level_buf = work->tables;
  stream->level_buf_size = sizeof work->tables;
  stream->flush = FULL_FLUSH;
  stream->next_in = (uint8_t *)input;
  stream->avail_in = length;
  stream->next_out = output;
  stream->avail_out = capacity;
  size_t written = isal_deflate_stateless(stream) == COMP_OK ? stream->total_out : 0;
  free(work);
  return written;
}

size_t easelCompressPart(const void *input, size_t length, uint8_t *output, size_t capacity) {
  // On photos, ISA-L takes a third of libdeflate's time for 4% more bytes. On text and flat colour, which shrink
  // far more, it would cost 40% more bytes.
  size_t written = compressQuickly(input, length, output, capacity);
  bool isDetailed = written > length / 10;
  return isDetailed || written == 0 ? written : compressTightly(input, length, output, capacity);
}

uint32_t easelAdler32(const void *input, size_t length) { return libdeflate_adler32(1, input, length); }

uint32_t easelJoinAdler32(uint32_t first, uint32_t second, size_t secondLength) {
  return adler32_combine(first, second, secondLength);
}
