#include <stdlib.h>
#include <string.h>

#include "font.h"

enum { mostAxes = 32 };

static hb_blob_t *unpack(const char *bytes, unsigned size) {
  void *plain = easelUnpackWOFF2(bytes, size, &size);
  return plain ? hb_blob_create(plain, size, HB_MEMORY_MODE_WRITABLE, plain, free) : hb_blob_get_empty();
}

static hb_face_t *openFace(const char *path, int32_t index, bool mayChange) {
  hb_blob_t *file = hb_blob_create_from_file(path);
  unsigned size;
  const char *bytes = hb_blob_get_data(file, &size);
  bool isPacked = size >= 4 && memcmp(bytes, "wOF2", 4) == 0;
  hb_blob_t *plain = isPacked    ? unpack(bytes, size)
                     : mayChange ? hb_blob_create(bytes, size, HB_MEMORY_MODE_DUPLICATE, NULL, NULL)
                                 : hb_blob_reference(file);
  hb_face_t *face = hb_face_create(plain, index);
  hb_blob_destroy(plain);
  hb_blob_destroy(file);
  return face;
}

void easelReadInstanceName(const char *path, int32_t index, char *name, unsigned capacity) {
  hb_face_t *face = openFace(path, index & 0xFFFF, false);
  hb_ot_name_id_t id = hb_ot_var_named_instance_get_postscript_name_id(face, (index >> 16) - 1);
  if (hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, NULL, NULL) > 0) {
    hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, &capacity, name);
  }
  hb_face_destroy(face);
}

static void setAxes(EaselFont *font, hb_face_t *face, int32_t instance, int32_t weight) {
  hb_ot_var_axis_info_t axes[mostAxes];
  float values[mostAxes];
  unsigned count = mostAxes, named = mostAxes;
  hb_ot_var_get_axis_infos(face, 0, &count, axes);
  if (count == 0) return;
  for (unsigned axis = 0; axis < count; axis++) values[axis] = axes[axis].default_value;
  if (instance > 0) hb_ot_var_named_instance_get_design_coords(face, instance - 1, &named, values);
  for (unsigned axis = 0; axis < count; axis++) {
    if (weight && axes[axis].tag == HB_OT_TAG_VAR_AXIS_WEIGHT) values[axis] = weight;
  }
  hb_font_set_var_coords_design(font->font, values, count);
}

static double metric(EaselFont *font, hb_ot_metrics_tag_t tag) {
  hb_position_t value;
  hb_ot_metrics_get_position_with_fallback(font->font, tag, &value);
  return value * font->unit;
}

EaselFont *easelOpenFont(const char *path, int32_t index, int32_t weight, bool mayChange, EaselFontMetrics *metrics) {
  hb_face_t *face = openFace(path, index & 0xFFFF, mayChange);
  EaselFont *font = hb_face_get_glyph_count(face) > 0 ? malloc(sizeof *font) : NULL;
  if (font) {
    *font = (EaselFont){hb_font_create(face), easelCreateDrawing(), 1.0 / hb_face_get_upem(face)};
    setAxes(font, face, index >> 16, weight);
    hb_font_make_immutable(font->font);
    font->colorTable = hb_face_reference_table(face, HB_TAG('C', 'O', 'L', 'R'));
    *metrics = (EaselFontMetrics){
        .ascent = metric(font, HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER),
        .descent = -metric(font, HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER),
        .lineGap = metric(font, HB_OT_METRICS_TAG_HORIZONTAL_LINE_GAP),
        .capHeight = metric(font, HB_OT_METRICS_TAG_CAP_HEIGHT),
        .underlineOffset = -metric(font, HB_OT_METRICS_TAG_UNDERLINE_OFFSET),
        .underlineThickness = metric(font, HB_OT_METRICS_TAG_UNDERLINE_SIZE),
        .strikeOffset = -metric(font, HB_OT_METRICS_TAG_X_HEIGHT) / 2,
        .hasColor = hb_blob_get_length(font->colorTable) > 0 || hb_ot_color_has_png(face),
        .unitsPerEm = hb_face_get_upem(face),
    };
  }
  hb_face_destroy(face);
  return font;
}

unsigned easelReadFontName(EaselFont *font, uint8_t *name, unsigned capacity) {
  hb_ot_name_get_utf8(hb_font_get_face(font->font), HB_OT_NAME_ID_POSTSCRIPT_NAME, HB_LANGUAGE_INVALID, &capacity, (char *)name);
  return capacity;
}

double easelGlyphAdvance(EaselFont *font, uint32_t glyph) {
  return hb_font_get_glyph_h_advance(font->font, glyph) * font->unit;
}

void easelCloseFont(EaselFont *font) {
  hb_blob_destroy(font->colorTable);
  hb_font_destroy(font->font);
  hb_draw_funcs_destroy(font->drawing);
  free(font);
}
