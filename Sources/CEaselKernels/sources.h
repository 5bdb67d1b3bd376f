// The kinds of paint. Each kernel copies its paint, so the compiler knows that no store changes it.
#pragma once

#include "compositing.h"

INLINE Pixels colorSource(const void *paint, int32_t x, int32_t y) { return *(const uint32_t *)paint; }

static void paintColor(EaselSurface surface, const EaselCoverage *coverage, uint32_t pixel) {
  composite(surface, coverage, colorSource, &pixel, pixel >> 24 == 255);
}

INLINE Floats mappedX(const EaselMapping *mapping, int32_t x, int32_t y) {
  return (lanes + (float)x) * mapping->a + (y * mapping->c + mapping->tx);
}

INLINE Floats mappedY(const EaselMapping *mapping, int32_t x, int32_t y) {
  return (lanes + (float)x) * mapping->b + (y * mapping->d + mapping->ty);
}

INLINE Floats fractionOf(Floats values) {
  values = clamped(values, -0x1p23f, 0x1p23f);
  Floats rest = values - floated(truncated(values));
  return rest < 0 ? rest + 1 : rest;
}

INLINE Pixels rampAt(const EaselGradient *gradient, Floats location) {
  if (gradient->spread == EaselSpreadRepeating) {
    location = fractionOf(location);
  } else if (gradient->spread == EaselSpreadMirrored) {
    location = 1 - __builtin_elementwise_abs(fractionOf(location * 0.5f) * 2 - 1);
  }
  float steps = gradient->rampCount - 1;
  return gathered(gradient->ramp, truncated(clamped(location, 0, 1) * steps + 0.5f));
}

INLINE Pixels linearSource(const void *paint, int32_t x, int32_t y) {
  const EaselGradient *gradient = paint;
  return rampAt(gradient, mappedX(&gradient->mapping, x, y));
}

INLINE Pixels radialSource(const void *paint, int32_t x, int32_t y) {
  const EaselGradient *gradient = paint;
  Floats u = mappedX(&gradient->mapping, x, y), v = mappedY(&gradient->mapping, x, y);
  Floats distance = __builtin_elementwise_sqrt(u * u + v * v);
  return rampAt(gradient, distance * gradient->scale + gradient->offset);
}

INLINE Pixels angularSource(const void *paint, int32_t x, int32_t y) {
  const EaselGradient *gradient = paint;
  Floats u = mappedX(&gradient->mapping, x, y), v = mappedY(&gradient->mapping, x, y);
  Floats across = __builtin_elementwise_abs(u), down = __builtin_elementwise_abs(v);
  Floats slope = lesser(across, down) / greater(greater(across, down), 1e-30f), square = slope * slope;
  // Abramowitz and Stegun's arctangent 4.4.47, good to 1e-5 radians, within the first octant.
  Floats series = 0.9998660f + square * (-0.3302995f + square * (0.1801410f + square * (-0.0851330f + square * 0.0208351f)));
  Floats turns = slope * series * 0.15915494f;
  turns = down > across ? 0.25f - turns : turns;
  turns = u < 0 ? 0.5f - turns : turns;
  return rampAt(gradient, (v < 0 ? 1 - turns : turns) * gradient->scale + gradient->offset);
}

static void paintGradient(EaselSurface surface, const EaselCoverage *coverage, const EaselGradient *shared) {
  const EaselGradient gradient = *shared;
  switch (gradient.kind) {
    case EaselGradientKindLinear: return composite(surface, coverage, linearSource, &gradient, gradient.isOpaque);
    case EaselGradientKindRadial: return composite(surface, coverage, radialSource, &gradient, gradient.isOpaque);
    case EaselGradientKindAngular: return composite(surface, coverage, angularSource, &gradient, gradient.isOpaque);
  }
}

/// From `a` to `b`, as `share` goes from 0 to 256.
INLINE Channels mixed(Channels a, Channels b, Channels share) {
  return ((a << 8) + (b - a) * share + 128) >> 8;
}

/// The two pixels on each side of a position along one axis, and the second one's share of 256.
typedef struct {
  Ints first, second, share;
} Neighbours;

/// Beyond the image, it either starts again or its edge pixels continue.
INLINE Neighbours neighbours(const EaselImage *image, Floats position, int32_t count) {
  position = image->repeats ? fractionOf(position / (float)count) * (float)count : clamped(position, 0, count - 1);
  Ints fixed = truncated(position * 256 + 0.5f);
  if (!image->isSmooth) fixed = (fixed + 128) & ~255;
  Ints first = fixed >> 8 < count ? fixed >> 8 : 0;
  return (Neighbours){first, first + 1 < count ? first + 1 : 0, fixed & 255};
}

INLINE Pixels imageSource(const void *paint, int32_t x, int32_t y) {
  const EaselImage *image = paint;
  Neighbours u = neighbours(image, mappedX(&image->mapping, x, y), image->width);
  Neighbours v = neighbours(image, mappedY(&image->mapping, x, y), image->height);
  Ints upper = v.first * image->stride, lower = v.second * image->stride;
  Pixels a = gathered(image->pixels, upper + u.first), b = gathered(image->pixels, upper + u.second);
  Pixels c = gathered(image->pixels, lower + u.first), d = gathered(image->pixels, lower + u.second);
  Channels across = spread((Pixels)u.share), down = spread((Pixels)v.share);
  Channels even = mixed(mixed(evenBytes(a), evenBytes(b), across), mixed(evenBytes(c), evenBytes(d), across), down);
  Channels odd = mixed(mixed(oddBytes(a), oddBytes(b), across), mixed(oddBytes(c), oddBytes(d), across), down);
  Pixels pixels = joinBytes(even, odd);
  return image->opacity == 255 ? pixels : faded(pixels, image->opacity);
}

static void paintImage(EaselSurface surface, const EaselCoverage *coverage, const EaselImage *shared) {
  const EaselImage image = *shared;
  composite(surface, coverage, imageSource, &image, false);
}
