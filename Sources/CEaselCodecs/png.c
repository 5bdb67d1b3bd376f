#include <spng.h>

#include "EaselCodecs.h"

static int readHeader(spng_ctx *context, const void *file, size_t length, struct spng_ihdr *header) {
  if (!context) return SPNG_EMEM;
  int status = spng_set_png_buffer(context, file, length);
  return status ? status : spng_get_ihdr(context, header);
}

const char *easelPNGSize(const void *file, size_t length, uint32_t *width, uint32_t *height) {
  spng_ctx *context = spng_ctx_new(0);
  struct spng_ihdr header = {0};
  int status = readHeader(context, file, length, &header);
  *width = header.width;
  *height = header.height;
  spng_ctx_free(context);
  return status ? spng_strerror(status) : NULL;
}

const char *easelPNGDecode(const void *file, size_t length, uint32_t *pixels, size_t stride) {
  spng_ctx *context = spng_ctx_new(0);
  struct spng_ihdr header = {0};
  int status = readHeader(context, file, length, &header);
  if (!status) {
    status = spng_decode_image(context, NULL, 0, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS | SPNG_DECODE_PROGRESSIVE);
  }
  // An interlaced file gives each row several times, and out of order.
  while (!status) {
    struct spng_row_info row;
    status = spng_get_row_info(context, &row);
    if (!status) status = spng_decode_row(context, pixels + row.row_num * stride, 4 * (size_t)header.width);
  }
  spng_ctx_free(context);
  return status == SPNG_EOI ? NULL : spng_strerror(status);
}
