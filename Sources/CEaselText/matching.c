#include <fontconfig/fontconfig.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "EaselText.h"

static FcPattern *bestFor(FcPattern *pattern) {
  FcConfigSubstitute(NULL, pattern, FcMatchPattern);
  FcDefaultSubstitute(pattern);
  FcResult result;
  FcPattern *best = FcFontMatch(NULL, pattern, &result);
  FcPatternDestroy(pattern);
  return best;
}

static bool hasName(FcPattern *font, const char *kind, const char *name) {
  FcChar8 *value;
  for (int index = 0; FcPatternGetString(font, kind, index, &value) == FcResultMatch; index++) {
    if (FcStrCmpIgnoreCase(value, (const FcChar8 *)name) == 0) return true;
  }
  return false;
}

static int integer(FcPattern *font, const char *kind, int otherwise) {
  FcPatternGetInteger(font, kind, 0, &otherwise);
  return otherwise;
}

bool easelMatchFont(const char *names, int32_t weight, bool italic, bool color, const uint32_t *characters,
                    ptrdiff_t count, EaselFontMatch *match) {
  FcPattern *pattern = FcPatternCreate();
  char *list = strdup(names), *rest = list;
  for (char *name; (name = strsep(&rest, ","));) FcPatternAddString(pattern, FC_FAMILY, (FcChar8 *)name);
  FcPatternAddInteger(pattern, FC_WEIGHT, FcWeightFromOpenType(weight));
  FcPatternAddInteger(pattern, FC_SLANT, italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
  FcPatternAddBool(pattern, FC_SCALABLE, FcTrue);
  if (count > 0) {
    FcCharSet *set = FcCharSetCreate();
    for (ptrdiff_t index = 0; index < count; index++) FcCharSetAddChar(set, characters[index]);
    FcPatternAddCharSet(pattern, FC_CHARSET, set);
    FcPatternAddBool(pattern, FC_COLOR, color);
    FcCharSetDestroy(set);
  }
  FcPattern *best = bestFor(pattern);
  FcChar8 *path;
  bool found = best && FcPatternGetString(best, FC_FILE, 0, &path) == FcResultMatch;
  if (found) {
    snprintf(match->path, sizeof match->path, "%s", path);
    // The upper half names an instance of a variable font, which the weight stands in for.
    match->index = integer(best, FC_INDEX, 0) & 0xFFFF;
    // Fontconfig calls an upright face oblique once it has added a matrix for the caller to lean it by.
    FcMatrix *matrix;
    bool isSynthetic = FcPatternGetMatrix(best, FC_MATRIX, 0, &matrix) == FcResultMatch && matrix->xy != 0;
    match->isItalic = integer(best, FC_SLANT, FC_SLANT_ROMAN) != FC_SLANT_ROMAN && !isSynthetic;
    match->isFirstChoice = hasName(best, FC_FAMILY, list);
  }
  if (best) FcPatternDestroy(best);
  free(list);
  return found;
}

bool easelDescribeFont(const char *name, char *family, size_t capacity, int32_t *weight, bool *italic) {
  for (FcSetName source = FcSetSystem; source <= FcSetApplication; source++) {
    FcFontSet *fonts = FcConfigGetFonts(NULL, source);
    for (int index = 0; fonts && index < fonts->nfont; index++) {
      FcPattern *font = fonts->fonts[index];
      FcChar8 *own;
      if (!hasName(font, FC_POSTSCRIPT_NAME, name) && !hasName(font, FC_FULLNAME, name)) continue;
      if (FcPatternGetString(font, FC_FAMILY, 0, &own) != FcResultMatch) continue;
      snprintf(family, capacity, "%s", own);
      *weight = FcWeightToOpenType(integer(font, FC_WEIGHT, FC_WEIGHT_REGULAR));
      *italic = integer(font, FC_SLANT, FC_SLANT_ROMAN) != FC_SLANT_ROMAN;
      return true;
    }
  }
  return false;
}

bool easelAddFontFile(const char *path) { return FcConfigAppFontAddFile(NULL, (const FcChar8 *)path); }
