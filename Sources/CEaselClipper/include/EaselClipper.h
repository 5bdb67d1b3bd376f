// Boolean operations on polygons, by Angus Johnson's Clipper, behind a C header.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma clang assume_nonnull begin

typedef struct {
  int64_t x, y;
} EaselGridPoint;

/// Closed rings. `ends` holds, for each ring, the index after its last point.
typedef struct {
  const EaselGridPoint *_Nullable points;
  const ptrdiff_t *_Nullable ends;
  ptrdiff_t ringCount;
} EaselRings;

typedef enum __attribute__((enum_extensibility(closed))) : int32_t {
  EaselBooleanIntersection,
  EaselBooleanUnion,
  EaselBooleanDifference,
  EaselBooleanExclusion,
} EaselBoolean;

typedef void (*EaselRingReceiver)(void *context, const EaselGridPoint *points, ptrdiff_t count);

/// Hands each ring of the result to `receive`. Where y points down, outer rings run clockwise and
/// holes the other way. Points of the input that lie on a straight edge are kept. False on failure.
bool easelCombine(EaselBoolean operation, EaselRings first, EaselRings second, bool evenOdd,
                  EaselRingReceiver receive, void *context);

#pragma clang assume_nonnull end
#ifdef __cplusplus
}
#endif
