// md4c's Markdown parser, behind a header that needs none of its own.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

/// How one byte of the source is shown. Markup, such as the stars of `*a*`, is not text.
typedef struct {
  bool isText, isBold, isItalic, isStruck, isCode, isLink;
} EaselMarkdownStyle;

/// Sets the style of each of the `count` bytes of UTF-8 that is text, and leaves the other styles alone.
/// Bare web and mail addresses are links, and HTML is text. False if memory ran out.
bool easelStyleMarkdown(const uint8_t *source, ptrdiff_t count, EaselMarkdownStyle *styles);

#pragma clang assume_nonnull end
