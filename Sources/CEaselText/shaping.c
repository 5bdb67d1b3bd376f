#include <stdlib.h>
#include <string.h>

#include "font.h"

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

hb_draw_funcs_t *easelCreateDrawing(void) {
  hb_draw_funcs_t *drawing = hb_draw_funcs_create();
  hb_draw_funcs_set_move_to_func(drawing, onMove, NULL, NULL);
  hb_draw_funcs_set_line_to_func(drawing, onLine, NULL, NULL);
  hb_draw_funcs_set_quadratic_to_func(drawing, onQuadratic, NULL, NULL);
  hb_draw_funcs_set_cubic_to_func(drawing, onCubic, NULL, NULL);
  hb_draw_funcs_set_close_path_func(drawing, onClose, NULL, NULL);
  return drawing;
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
                       bool rightToLeft, const char *features, const char *language, ptrdiff_t *glyphCount) {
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
  // Without one, the machine's own language would change a picture.
  hb_buffer_set_language(buffer, hb_language_from_string(*language ? language : "und", -1));
  hb_buffer_guess_segment_properties(buffer);
  hb_shape(font->font, buffer, parsed, featureCount);

  unsigned shaped;
  hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &shaped);
  hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
  EaselGlyph *glyphs = malloc(shaped * sizeof *glyphs);
  *glyphCount = glyphs ? shaped : 0;
  for (ptrdiff_t index = 0; index < *glyphCount; index++) {
    glyphs[index] = (EaselGlyph){infos[index].codepoint, infos[index].cluster, places[index].x_advance * font->unit,
                                 places[index].x_offset * font->unit, -places[index].y_offset * font->unit,
                                 hb_glyph_info_get_glyph_flags(infos + index) & HB_GLYPH_FLAG_UNSAFE_TO_BREAK};
  }
  hb_buffer_destroy(buffer);
  return glyphs;
}
