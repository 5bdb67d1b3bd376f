#include <webp/decode.h>
#include <webp/demux.h>
#include <webp/encode.h>
#include <webp/mux.h>

#include "decoding.h"

static EaselBytes chunk(const WebPDemuxer *container, const char *name) {
  WebPChunkIterator found;
  if (!WebPDemuxGetChunk(container, name, 1, &found)) return (EaselBytes){NULL, 0};
  EaselBytes bytes = copyOf(found.chunk.bytes, found.chunk.size);
  WebPDemuxReleaseChunkIterator(&found);
  return bytes;
}

bool easelDecodeWebP(EaselDecoding *decoding) {
  int width, height, time;
  if (!WebPGetInfo(decoding->file, decoding->length, &width, &height)) return refuse(decoding, "no WebP header");
  decoding->width = width;
  decoding->height = height;
  if (!decoding->pixels) return true;
  WebPAnimDecoder *decoder = WebPAnimDecoderNew(&(WebPData){decoding->file, decoding->length}, NULL);
  WebPAnimInfo canvas;
  uint8_t *frame;
  bool isRead = decoder && WebPAnimDecoderGetInfo(decoder, &canvas) && canvas.canvas_width == decoding->width &&
                canvas.canvas_height == decoding->height && WebPAnimDecoderGetNext(decoder, &frame, &time);
  if (isRead) {
    for (size_t y = 0; y < decoding->height; y++) memcpy(decoding->pixels + y * decoding->stride, frame + 4 * y * width, 4 * width);
    decoding->profile = chunk(WebPAnimDecoderGetDemuxer(decoder), "ICCP");
    decoding->exif = chunk(WebPAnimDecoderGetDemuxer(decoder), "EXIF");
  }
  WebPAnimDecoderDelete(decoder);
  return isRead || refuse(decoding, "its pixels cannot be read");
}

EaselBytes easelEncodeWebP(const uint32_t *pixels, int width, int height, size_t stride, int quality) {
  uint8_t *file = NULL;
  size_t length = quality >= 100 ? WebPEncodeLosslessRGBA((const uint8_t *)pixels, width, height, 4 * (int)stride, &file)
                                 : WebPEncodeRGBA((const uint8_t *)pixels, width, height, 4 * (int)stride, quality, &file);
  EaselBytes bytes = copyOf(file, length);
  WebPFree(file);
  return bytes;
}

WebPAnimEncoder *easelBeginWebPAnimation(int width, int height) {
  WebPAnimEncoderOptions options;
  if (!WebPAnimEncoderOptionsInit(&options)) return NULL;
  options.anim_params.bgcolor = 0;
  return WebPAnimEncoderNew(width, height, &options);
}

bool easelAddWebPFrame(WebPAnimEncoder *encoder, const uint32_t *pixels, int width, int height, size_t stride, int quality, int time) {
  WebPConfig config;
  WebPPicture picture;
  if (!WebPConfigInit(&config) || !WebPPictureInit(&picture)) return false;
  config.lossless = quality >= 100;
  // For a lossless frame, the quality is how hard to try.
  config.quality = config.lossless ? 25 : quality;
  config.method = 2;
  picture.width = width, picture.height = height, picture.use_argb = true;
  bool isAdded = WebPPictureImportRGBA(&picture, (const uint8_t *)pixels, 4 * (int)stride) && WebPAnimEncoderAdd(encoder, &picture, time, &config);
  WebPPictureFree(&picture);
  return isAdded;
}

EaselBytes easelFinishWebPAnimation(WebPAnimEncoder *encoder, int time) {
  WebPData file = {NULL, 0};
  if (!WebPAnimEncoderAdd(encoder, NULL, time, NULL) || !WebPAnimEncoderAssemble(encoder, &file)) return (EaselBytes){NULL, 0};
  EaselBytes bytes = copyOf(file.bytes, file.size);
  WebPDataClear(&file);
  return bytes;
}

void easelFreeWebPAnimation(WebPAnimEncoder *encoder) { WebPAnimEncoderDelete(encoder); }
