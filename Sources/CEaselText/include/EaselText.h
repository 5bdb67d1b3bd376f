// HarfBuzz, fontconfig, FriBidi, ICU and the WOFF2 decoder, behind a header that needs none of theirs.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

// Finding fonts. Only one thread at a time may call these.

typedef struct {
  /// For the receiver to free. An array here would be a tuple to Swift, which takes half a minute to compile.
  char *_Nullable path;
  int32_t index;
  bool isItalic;
  /// Whether it has the first of the names that were asked for.
  bool isFirstChoice;
} EaselFontMatch;

/// The installed font that has `characters` and is nearest to the rest of the description.
/// `names` are families, separated by commas. The weight is from 100 to 900.
bool easelMatchFont(const char *names, int32_t weight, bool italic, bool color,
                    const uint32_t *_Nullable characters, ptrdiff_t count, EaselFontMatch *match);

/// A face of a font file, or a named instance of a variable one. Its strings last for the call that gets it.
typedef struct {
  const char *path;
  /// The face's index in the file, and in the upper half that of the instance, from 1.
  int32_t index;
  /// Each list has a name to a line. The first family is the one that holds all weights and widths.
  const char *families, *styles, *fullNames, *postScriptName;
  /// From 100 to 900, and in percent of the normal width.
  int32_t weight, width;
  bool isItalic;
} EaselFace;

/// Visits the faces of a file or, given none, those that are installed.
void easelListFaces(const char *_Nullable path, void (*visit)(void *context, const EaselFace *face), void *context);

// Using a font. Lengths are in ems, with y down. A font may be used from any thread.

typedef struct EaselFont EaselFont;

typedef struct {
  double ascent, descent, lineGap, capHeight, underlineOffset, underlineThickness, strikeOffset;
  bool hasColor;
  uint32_t unitsPerEm;
} EaselFontMetrics;

typedef struct {
  uint32_t id, cluster;
  double advance, x, y;
  /// Whether the text on each side of its cluster's start would be shaped otherwise without the other.
  bool isUnsafeToBreak;
} EaselGlyph;

/// Gets 'M', 'L', 'Q', 'C' or 'Z', with as many coordinates as that takes.
typedef void (*EaselPen)(void *context, char verb, const double *coordinates);

/// `index` is that of an `EaselFace`. A `weight` other than 0 sets the axis of a variable font. A file that
/// `mayChange` is read whole, and any other is mapped. Null if the file holds no such font.
EaselFont *_Nullable easelOpenFont(const char *path, int32_t index, int32_t weight, bool mayChange,
                                   EaselFontMetrics *metrics);
void easelCloseFont(EaselFont *font);
bool easelFontHas(EaselFont *font, uint32_t character);
/// Writes the PostScript name, and gives its length.
unsigned easelReadFontName(EaselFont *font, uint8_t *name, unsigned capacity);
double easelGlyphAdvance(EaselFont *font, uint32_t glyph);
void easelTraceGlyph(EaselFont *font, uint32_t glyph, EaselPen pen, void *context);

/// A colour glyph's PNG file, to be freed, or null. `box` gets its x, y, width and height.
void *_Nullable easelCopyGlyphPNG(EaselFont *font, uint32_t glyph, size_t *length, double *box);

/// Shapes `count` characters from `start`, with the rest of `text` as context. `features` are
/// OpenType's, separated by commas. The glyphs, to be freed, run from left to right.
EaselGlyph *_Nullable easelShape(EaselFont *font, const uint32_t *text, ptrdiff_t length, ptrdiff_t start, ptrdiff_t count,
                                 bool rightToLeft, const char *features, const char *language, ptrdiff_t *glyphCount);

// Glyphs of the COLR table.

typedef struct {
  float red, green, blue, alpha;
  /// Whether it is the text's own colour, at that alpha.
  bool isForeground;
} EaselColor;

typedef struct {
  double offset;
  EaselColor color;
} EaselColorStop;

/// The first four hold the nodes that follow, up to their `EaselPaintEnd`.
typedef enum {
  EaselPaintLayers,
  /// `value` is the glyph whose outline clips.
  EaselPaintClip,
  /// `numbers` are a, b, c, d, tx and ty.
  EaselPaintTransform,
  /// Holds a backdrop and then a source. `value` is the table's composite mode.
  EaselPaintComposite,
  EaselPaintEnd,
  /// Has one stop.
  EaselPaintSolid,
  /// `numbers` are the start and the end. For each gradient, `value` is 0 to pad, 1 to repeat and 2 to mirror.
  EaselPaintLinear,
  /// `numbers` are the x, y and radius of two circles.
  EaselPaintRadial,
  /// `numbers` are the centre and two angles, clockwise in radians.
  EaselPaintSweep,
} EaselPaintKind;

typedef struct {
  EaselPaintKind kind;
  uint32_t value;
  double numbers[6];
  const EaselColorStop *_Nullable stops;
  ptrdiff_t stopCount;
} EaselPaintNode;

typedef void (*EaselPaintVisitor)(void *context, const EaselPaintNode *node);

/// Visits the tree of a colour glyph, and nothing for another. False if the tree is damaged or has no end.
bool easelVisitGlyphPaint(EaselFont *font, uint32_t glyph, EaselPaintVisitor visit, void *context);

// Unicode's algorithms.

/// The embedding level of each character of one paragraph; odd levels run right to left.
/// The flag decides for a paragraph that has no letter to decide by. Gives the paragraph's own level.
int8_t easelBidiLevels(const uint32_t *text, ptrdiff_t count, bool rightToLeft, int8_t *levels);

/// Marks each UTF-16 position, up to and including `count`, before which a line may break.
void easelLineBreaks(const uint16_t *text, ptrdiff_t count, bool *breaks);

/// At each UTF-16 position where a word starts, stores the position where it ends.
void easelFindWords(const uint16_t *text, ptrdiff_t count, int32_t *ends);

/// A character's script, or 0 for one that takes the script of its neighbours.
int32_t easelScript(uint32_t character);
const char *_Nullable easelScriptName(int32_t script);

/// Writes "zero", "one", "two", "few", "many" or "other" to `category`, which has room for 8 bytes.
void easelPluralCategory(const char *locale, double number, char *category);

typedef struct {
  /// As ICU names it, such as "hour".
  const char *unit;
  int32_t value;
} EaselAmount;

/// Writes up to two amounts of time, such as "2 hr, 5 min", in UTF-16. Gives the length, or 0.
int32_t easelFormatAmounts(const char *locale, const EaselAmount *amounts, int32_t count, bool isShort, bool isSigned,
                           uint16_t *text, int32_t capacity);

#pragma clang assume_nonnull end
