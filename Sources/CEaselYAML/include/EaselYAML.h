// libyaml's event parser, behind a header that needs none of its own.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct EaselYAMLParser EaselYAMLParser;

typedef enum __attribute__((enum_extensibility(closed))) {
  EaselYAMLKindScalar,
  EaselYAMLKindAlias,
  EaselYAMLKindSequenceStart,
  EaselYAMLKindMappingStart,
  EaselYAMLKindCollectionEnd,
  EaselYAMLKindDocumentEnd,
  EaselYAMLKindFailure,
} EaselYAMLKind;

/// Its strings last until the parser's next event.
typedef struct {
  EaselYAMLKind kind;
  /// A scalar's value, or the reason for a failure.
  const char *_Nullable text;
  /// The anchor that a node defines, or that an alias names.
  const char *_Nullable anchor;
  /// Whether a scalar has no quotes.
  bool isPlain;
  /// Counted from 1.
  size_t line;
} EaselYAMLEvent;

/// `bytes` must outlive the parser. Gives null when out of memory.
EaselYAMLParser *_Nullable easelYAMLOpen(const uint8_t *_Nonnull bytes, size_t length);
EaselYAMLEvent easelYAMLNext(EaselYAMLParser *_Nonnull parser);
void easelYAMLClose(EaselYAMLParser *_Nonnull parser);
