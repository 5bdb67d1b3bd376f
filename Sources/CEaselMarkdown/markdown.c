#include <md4c.h>

#include "EaselMarkdown.h"

typedef struct {
  const char *source;
  size_t count;
  EaselMarkdownStyle *styles;
  /// How many spans of each kind are open.
  int bold, italic, struck, code, link;
} Reader;

static int countSpan(Reader *reader, MD_SPANTYPE type, int change) {
  switch (type) {
    case MD_SPAN_STRONG: reader->bold += change; break;
    case MD_SPAN_EM: reader->italic += change; break;
    case MD_SPAN_DEL: reader->struck += change; break;
    case MD_SPAN_CODE: reader->code += change; break;
    case MD_SPAN_A: reader->link += change; break;
    default: break;
  }
  return 0;
}

static int enterSpan(MD_SPANTYPE type, void *detail, void *reader) { return countSpan(reader, type, 1); }
static int leaveSpan(MD_SPANTYPE type, void *detail, void *reader) { return countSpan(reader, type, -1); }
static int skipBlock(MD_BLOCKTYPE type, void *detail, void *reader) { return 0; }

static int styleText(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *context) {
  Reader *reader = context;
  // md4c's own line ends lie outside the source.
  size_t start = (uintptr_t)text - (uintptr_t)reader->source;
  if (start > reader->count || size > reader->count - start) return 0;
  EaselMarkdownStyle style = {.isText = true,
                              .isBold = reader->bold > 0,
                              .isItalic = reader->italic > 0,
                              .isStruck = reader->struck > 0,
                              .isCode = reader->code > 0,
                              .isLink = reader->link > 0};
  for (size_t index = start; index < start + size; index++) reader->styles[index] = style;
  return 0;
}

bool easelStyleMarkdown(const uint8_t *source, ptrdiff_t count, EaselMarkdownStyle *styles) {
  Reader reader = {.source = (const char *)source, .count = count, .styles = styles};
  MD_PARSER parser = {.flags = MD_FLAG_PERMISSIVEAUTOLINKS | MD_FLAG_STRIKETHROUGH | MD_FLAG_NOHTML,
                      .enter_block = skipBlock,
                      .leave_block = skipBlock,
                      .enter_span = enterSpan,
                      .leave_span = leaveSpan,
                      .text = styleText};
  return md_parse(reader.source, (MD_SIZE)count, &parser, &reader) == 0;
}
