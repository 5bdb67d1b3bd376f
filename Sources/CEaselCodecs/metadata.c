#define CMS_NO_REGISTER_KEYWORD
#include <lcms2.h>
#include <libexif/exif-data.h>

#include "decoding.h"

int easelOrientation(const void *exif, size_t length) {
  static const char heading[6] = "Exif\0";
  size_t added = length >= 6 && !memcmp(exif, heading, 6) ? 0 : 6;
  unsigned char *headed = malloc(length + added);
  if (!headed) return 1;
  memcpy(headed, heading, added);
  memcpy(headed + added, exif, length);
  ExifData *data = exif_data_new_from_data(headed, (unsigned)(length + added));
  ExifEntry *entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : NULL;
  int value = entry && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(data)) : 1;
  if (data) exif_data_unref(data);
  free(headed);
  return value >= 1 && value <= 8 ? value : 1;
}

/// Most profiles are some maker's sRGB, and converting from those would only cost time.
static bool changesColors(cmsHTRANSFORM transform) {
  uint8_t before[64][4], after[64][4];
  for (int index = 0; index < 64; index++) {
    for (int channel = 0; channel < 4; channel++) before[index][channel] = 30 + 65 * (index >> (2 * channel) & 3);
  }
  cmsDoTransform(transform, before, after, 64);
  for (int index = 0; index < 64 * 3; index++) {
    if (abs(before[index / 3][index % 3] - after[index / 3][index % 3]) > 1) return true;
  }
  return false;
}

static void convertGreys(cmsHTRANSFORM transform, uint32_t *pixels, size_t count) {
  uint8_t greys[256];
  uint32_t colors[256] = {0};
  for (int grey = 0; grey < 256; grey++) greys[grey] = grey;
  cmsDoTransform(transform, greys, colors, 256);
  for (size_t index = 0; index < count; index++) {
    pixels[index] = (pixels[index] & 0xFF000000) | (colors[pixels[index] & 0xFF] & 0xFFFFFF);
  }
}

bool easelConvertToSRGB(const void *profile, size_t length, bool hasInks, uint32_t *pixels, size_t count) {
  cmsHPROFILE source = cmsOpenProfileFromMem(profile, (cmsUInt32Number)length);
  if (!source) return false;
  cmsHPROFILE target = cmsCreate_sRGBProfile();
  bool isGrey = !hasInks && cmsGetColorSpace(source) == cmsSigGrayData;
  // The fourth byte is left as it is.
  cmsHTRANSFORM transform = cmsCreateTransform(source, hasInks ? TYPE_CMYK_8_REV : isGrey ? TYPE_GRAY_8 : TYPE_RGBA_8,
                                               target, TYPE_RGBA_8, INTENT_PERCEPTUAL, 0);
  cmsCloseProfile(source);
  cmsCloseProfile(target);
  if (!transform) return false;
  if (isGrey) {
    convertGreys(transform, pixels, count);
  } else if (hasInks || changesColors(transform)) {
    cmsDoTransform(transform, pixels, pixels, (cmsUInt32Number)count);
  }
  cmsDeleteTransform(transform);
  return true;
}
