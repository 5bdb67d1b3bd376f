#include <harfbuzz/hb-ot.h>
#include <harfbuzz/hb.h>
#include <stdlib.h>
#include <string.h>

#include "EaselText.h"

struct EaselFont {
  hb_font_t *font;
  hb_draw_funcs_t *drawing;
  /// Ems to the font's unit.
  double unit;
};

typedef struct {
  EaselPen pen;
  void *context;
  double unit;
} Tracing;

static void emit(void *data, char verb, float a, float b, float c, float d, float e, float f) {
  Tracing *tracing = data;
  double unit = tracing->unit, coordinates[] = {a * unit, -b * unit, c * unit, -d * unit, e * unit, -f * unit};
  tracing->pen(tracing->context, verb, coordinates);
}

#define STEP(name, ...) static void name(hb_draw_funcs_t *funcs, void *data, hb_draw_state_t *state, __VA_ARGS__)
STEP(onMove, float x, float y, void *user) { emit(data, 'M', x, y, 0, 0, 0, 0); }
STEP(onLine, float x, float y, void *user) { emit(data, 'L', x, y, 0, 0, 0, 0); }
STEP(onQuadratic, float a, float b, float x, float y, void *user) { emit(data, 'Q', a, b, x, y, 0, 0); }
STEP(onCubic, float a, float b, float c, float d, float x, float y, void *user) { emit(data, 'C', a, b, c, d, x, y); }
STEP(onClose, void *user) { emit(data, 'Z', 0, 0, 0, 0, 0, 0); }

static double metric(EaselFont *font, hb_ot_metrics_tag_t tag) {
  hb_position_t value;
  hb_ot_metrics_get_position_with_fallback(font->font, tag, &value);
  return value * font->unit;
}

EaselFont *easelOpenFont(const char *path, int32_t index, int32_t weight, EaselFontMetrics *metrics) {
  hb_blob_t *file = hb_blob_create_from_file(path);
  hb_face_t *face = hb_face_create(file, index);
  hb_blob_destroy(file);
  EaselFont *font = hb_face_get_glyph_count(face) > 0 ? malloc(sizeof *font) : NULL;
  if (font) {
    *font = (EaselFont){hb_font_create(face), hb_draw_funcs_create(), 1.0 / hb_face_get_upem(face)};
    hb_font_set_variations(font->font, &(hb_variation_t){HB_OT_TAG_VAR_AXIS_WEIGHT, weight}, 1);
    hb_font_make_immutable(font->font);
    hb_draw_funcs_set_move_to_func(font->drawing, onMove, NULL, NULL);
    hb_draw_funcs_set_line_to_func(font->drawing, onLine, NULL, NULL);
    hb_draw_funcs_set_quadratic_to_func(font->drawing, onQuadratic, NULL, NULL);
    hb_draw_funcs_set_cubic_to_func(font->drawing, onCubic, NULL, NULL);
    hb_draw_funcs_set_close_path_func(font->drawing, onClose, NULL, NULL);
    *metrics = (EaselFontMetrics){
        .ascent = metric(font, HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER),
        .descent = -metric(font, HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER),
        .lineGap = metric(font, HB_OT_METRICS_TAG_HORIZONTAL_LINE_GAP),
        .capHeight = metric(font, HB_OT_METRICS_TAG_CAP_HEIGHT),
        .underlineOffset = -metric(font, HB_OT_METRICS_TAG_UNDERLINE_OFFSET),
        .underlineThickness = metric(font, HB_OT_METRICS_TAG_UNDERLINE_SIZE),
        .strikeOffset = -metric(font, HB_OT_METRICS_TAG_X_HEIGHT) / 2,
    };
  }
  hb_face_destroy(face);
  return font;
}

void easelCloseFont(EaselFont *font) {
  hb_font_destroy(font->font);
  hb_draw_funcs_destroy(font->drawing);
  free(font);
}

bool easelFontHas(EaselFont *font, uint32_t character) {
  hb_codepoint_t glyph;
  return hb_font_get_nominal_glyph(font->font, character, &glyph);
}

void easelTraceGlyph(EaselFont *font, uint32_t glyph, EaselPen pen, void *context) {
  Tracing tracing = {pen, context, font->unit};
#if HB_VERSION_ATLEAST(7, 0, 0)
  hb_font_draw_glyph(font->font, glyph, font->drawing, &tracing);
#else
  hb_font_get_glyph_shape(font->font, glyph, font->drawing, &tracing);
#endif
}

void *easelCopyGlyphPNG(EaselFont *font, uint32_t glyph, size_t *length, double *box) {
  hb_blob_t *blob = hb_ot_color_glyph_reference_png(font->font, glyph);
  unsigned size;
  const char *bytes = hb_blob_get_data(blob, &size);
  hb_glyph_extents_t extents;
  void *copy = size > 0 && hb_font_get_glyph_extents(font->font, glyph, &extents) ? malloc(size) : NULL;
  if (copy) {
    memcpy(copy, bytes, *length = size);
    double sides[] = {extents.x_bearing, -extents.y_bearing, extents.width, -extents.height};
    for (int index = 0; index < 4; index++) box[index] = sides[index] * font->unit;
  }
  hb_blob_destroy(blob);
  return copy;
}

EaselGlyph *easelShape(EaselFont *font, const uint32_t *text, ptrdiff_t length, ptrdiff_t start, ptrdiff_t count,
                       bool rightToLeft, const char *features, ptrdiff_t *glyphCount) {
  hb_feature_t parsed[16];
  unsigned featureCount = 0;
  for (const char *next = features; *next && featureCount < 16; next += *next == ',') {
    size_t size = strcspn(next, ",");
    featureCount += hb_feature_from_string(next, (int)size, &parsed[featureCount]);
    next += size;
  }
  hb_buffer_t *buffer = hb_buffer_create();
  hb_buffer_add_utf32(buffer, text, (int)length, (unsigned)start, (int)count);
  hb_buffer_set_direction(buffer, rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
  // The machine's own language must not change a picture.
  hb_buffer_set_language(buffer, hb_language_from_string("und", -1));
  hb_buffer_guess_segment_properties(buffer);
  hb_shape(font->font, buffer, parsed, featureCount);

  unsigned shaped;
  hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &shaped);
  hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
  EaselGlyph *glyphs = malloc(shaped * sizeof *glyphs);
  *glyphCount = glyphs ? shaped : 0;
  for (ptrdiff_t index = 0; index < *glyphCount; index++) {
    glyphs[index] = (EaselGlyph){infos[index].codepoint, infos[index].cluster, places[index].x_advance * font->unit,
                                 places[index].x_offset * font->unit, -places[index].y_offset * font->unit};
  }
  hb_buffer_destroy(buffer);
  return glyphs;
}
