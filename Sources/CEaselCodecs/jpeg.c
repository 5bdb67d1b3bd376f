#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>
#include <jerror.h>

#include "EaselCodecs.h"

typedef struct {
  struct jpeg_error_mgr manager;
  jmp_buf escape;
  char *message;
} Errors;

static void fail(j_common_ptr decoder) {
  Errors *errors = (Errors *)decoder->err;
  decoder->err->format_message(decoder, errors->message);
  longjmp(errors->escape, 1);
}

/// For missing data libjpeg only warns, and goes on with grey. Its other warnings are harmless.
static void warn(j_common_ptr decoder, int level) {
  int code = decoder->err->msg_code;
  if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER)) fail(decoder);
}

/// Adobe's programs store each ink as what it leaves of the light.
static void convertInks(uint8_t *row, size_t width, bool isInverted) {
  for (uint8_t *pixel = row; pixel < row + 4 * width; pixel += 4) {
    int flip = isInverted ? 0 : 255;
    for (int channel = 0; channel < 3; channel++) pixel[channel] = ((pixel[channel] ^ flip) * (pixel[3] ^ flip) + 127) / 255;
    pixel[3] = 255;
  }
}

bool easelJPEGDecode(const void *file, size_t length, uint32_t *width, uint32_t *height, uint32_t *pixels,
                     size_t stride, char *message) {
  _Static_assert(easelMessageCapacity >= JMSG_LENGTH_MAX, "libjpeg's messages must fit");
  Errors errors = {.message = message};
  struct jpeg_decompress_struct decoder = {.err = jpeg_std_error(&errors.manager)};
  errors.manager.error_exit = fail;
  errors.manager.emit_message = warn;
  if (setjmp(errors.escape)) {
    jpeg_destroy_decompress(&decoder);
    return false;
  }
  jpeg_create_decompress(&decoder);
  jpeg_mem_src(&decoder, file, length);
  jpeg_read_header(&decoder, TRUE);
  *width = decoder.image_width;
  *height = decoder.image_height;
  if (pixels) {
    bool hasInks = decoder.num_components == 4;
    decoder.out_color_space = hasInks ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_start_decompress(&decoder);
    while (decoder.output_scanline < decoder.output_height) {
      JSAMPROW row = (JSAMPROW)(pixels + decoder.output_scanline * stride);
      jpeg_read_scanlines(&decoder, &row, 1);
      if (hasInks) convertInks(row, decoder.output_width, decoder.saw_Adobe_marker);
    }
  }
  jpeg_destroy_decompress(&decoder);
  return true;
}
