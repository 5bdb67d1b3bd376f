#include <stdlib.h>
#include <yaml.h>

#include "EaselYAML.h"

struct EaselYAMLParser {
  yaml_parser_t parser;
  yaml_event_t event;
};

EaselYAMLParser *easelYAMLOpen(const uint8_t *bytes, size_t length) {
  EaselYAMLParser *self = calloc(1, sizeof *self);
  if (!self || !yaml_parser_initialize(&self->parser)) {
    free(self);
    return NULL;
  }
  yaml_parser_set_input_string(&self->parser, bytes, length);
  return self;
}

EaselYAMLEvent easelYAMLNext(EaselYAMLParser *self) {
  yaml_event_t *event = &self->event;
  do {
    yaml_event_delete(event);
    if (!yaml_parser_parse(&self->parser, event)) {
      return (EaselYAMLEvent){.kind = EaselYAMLKindFailure,
                              .text = self->parser.problem,
                              .line = self->parser.problem_mark.line + 1};
    }
  } while (event->type == YAML_STREAM_START_EVENT || event->type == YAML_DOCUMENT_START_EVENT);

  EaselYAMLEvent result = {.line = event->start_mark.line + 1};
  switch (event->type) {
  case YAML_SCALAR_EVENT:
    result.kind = EaselYAMLKindScalar;
    result.text = (const char *)event->data.scalar.value;
    result.anchor = (const char *)event->data.scalar.anchor;
    result.isPlain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    break;
  case YAML_ALIAS_EVENT:
    result.kind = EaselYAMLKindAlias;
    result.anchor = (const char *)event->data.alias.anchor;
    break;
  case YAML_SEQUENCE_START_EVENT:
    result.kind = EaselYAMLKindSequenceStart;
    result.anchor = (const char *)event->data.sequence_start.anchor;
    break;
  case YAML_MAPPING_START_EVENT:
    result.kind = EaselYAMLKindMappingStart;
    result.anchor = (const char *)event->data.mapping_start.anchor;
    break;
  case YAML_SEQUENCE_END_EVENT:
  case YAML_MAPPING_END_EVENT:
    result.kind = EaselYAMLKindCollectionEnd;
    break;
  default:
    result.kind = EaselYAMLKindDocumentEnd;
  }
  return result;
}

void easelYAMLClose(EaselYAMLParser *self) {
  yaml_event_delete(&self->event);
  yaml_parser_delete(&self->parser);
  free(self);
}
