#include <spng.h>

#include "decoding.h"

static int decodeRows(spng_ctx *context, EaselDecoding *decoding) {
  int status = spng_decode_image(context, NULL, 0, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS | SPNG_DECODE_PROGRESSIVE);
  // An interlaced file gives each row several times, and out of order.
  while (!status) {
    struct spng_row_info row;
    status = spng_get_row_info(context, &row);
    if (!status) status = spng_decode_row(context, decoding->pixels + row.row_num * decoding->stride, 4 * (size_t)decoding->width);
  }
  if (status != SPNG_EOI) return status;
  struct spng_iccp profile;
  if (!spng_get_iccp(context, &profile)) decoding->profile = copyOf(profile.profile, profile.profile_len);
  struct spng_exif exif;
  // Some programs put it after the pixels.
  if (!spng_get_exif(context, &exif) || (!spng_decode_chunks(context) && !spng_get_exif(context, &exif))) {
    decoding->exif = copyOf(exif.data, exif.length);
  }
  return 0;
}

bool easelDecodePNG(EaselDecoding *decoding) {
  spng_ctx *context = spng_ctx_new(0);
  struct spng_ihdr header = {0};
  int status = context ? spng_set_png_buffer(context, decoding->file, decoding->length) : SPNG_EMEM;
  if (!status) status = spng_get_ihdr(context, &header);
  decoding->width = header.width;
  decoding->height = header.height;
  if (!status && decoding->pixels) status = decodeRows(context, decoding);
  spng_ctx_free(context);
  return !status || refuse(decoding, spng_strerror(status));
}
