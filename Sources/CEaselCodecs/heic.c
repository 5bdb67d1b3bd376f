// libheif brings several video codecs with it, so it is loaded only when a file needs it.
#include <dlfcn.h>
#include <libheif/heif.h>

#include "decoding.h"

#define CALL(name) ((__typeof__(&name))dlsym(library, #name))

static struct heif_error decodePixels(void *library, struct heif_image_handle *handle, EaselDecoding *decoding) {
  struct heif_image *image = NULL;
  struct heif_error error = CALL(heif_decode_image)(handle, &image, heif_colorspace_RGB, heif_chroma_interleaved_RGBA, NULL);
  if (error.code) return error;
  int stride;
  const uint8_t *rows = CALL(heif_image_get_plane_readonly)(image, heif_channel_interleaved, &stride);
  if (rows && CALL(heif_image_get_bits_per_pixel_range)(image, heif_channel_interleaved) == 8 &&
      CALL(heif_image_get_width)(image, heif_channel_interleaved) == (int)decoding->width &&
      CALL(heif_image_get_height)(image, heif_channel_interleaved) == (int)decoding->height) {
    for (size_t y = 0; y < decoding->height; y++) memcpy(decoding->pixels + y * decoding->stride, rows + y * stride, 4 * decoding->width);
    size_t length = CALL(heif_image_handle_get_raw_color_profile_size)(handle);
    void *profile = length ? calloc(length, 1) : NULL;
    if (profile) CALL(heif_image_handle_get_raw_color_profile)(handle, profile);
    decoding->profile = (EaselBytes){profile, profile ? length : 0};
  } else {
    error = (struct heif_error){heif_error_Invalid_input, 0, "its pixels do not match its header"};
  }
  CALL(heif_image_release)(image);
  return error;
}

bool easelDecodeHEIC(EaselDecoding *decoding) {
  void *library = dlopen("libheif.so.1", RTLD_NOW | RTLD_NODELETE);
  if (!library) return refuse(decoding, "or libheif1, which reads HEIC, is not installed");
  struct heif_context *context = CALL(heif_context_alloc)();
  struct heif_image_handle *handle = NULL;
  struct heif_error error = CALL(heif_context_read_from_memory_without_copy)(context, decoding->file, decoding->length, NULL);
  if (!error.code) error = CALL(heif_context_get_primary_image_handle)(context, &handle);
  if (!error.code) {
    decoding->width = CALL(heif_image_handle_get_width)(handle);
    decoding->height = CALL(heif_image_handle_get_height)(handle);
    if (decoding->pixels) error = decodePixels(library, handle, decoding);
  }
  // The message belongs to the context.
  bool isRead = !error.code || refuse(decoding, error.message);
  if (handle) CALL(heif_image_handle_release)(handle);
  CALL(heif_context_free)(context);
  dlclose(library);
  return isRead;
}
