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
  return rampAt(gradient, distance * gradient->radialScale + gradient->radialOffset);
}

static void paintGradient(EaselSurface surface, const EaselCoverage *coverage, const EaselGradient *shared) {
  const EaselGradient gradient = *shared;
  if (gradient.isRadial) {
    composite(surface, coverage, radialSource, &gradient, gradient.isOpaque);
  } else {
    composite(surface, coverage, linearSource, &gradient, gradient.isOpaque);
  }
}

/// From `a` to `b`, as `share` goes from 0 to 256.
INLINE Channels mixed(Channels a, Channels b, Channels share) {
  return ((a << 8) + (b - a) * share + 128) >> 8;
}

/// Mixes the four nearest pixels. Beyond the image, its edge pixels continue.
INLINE Pixels imageSource(const void *paint, int32_t x, int32_t y) {
  const EaselImage *image = paint;
  Ints u = truncated(clamped(mappedX(&image->mapping, x, y), 0, image->width - 1) * 256 + 0.5f);
  Ints v = truncated(clamped(mappedY(&image->mapping, x, y), 0, image->height - 1) * 256 + 0.5f);
  Ints upper = (v >> 8) * image->stride + (u >> 8);
  // A neighbour with no share is not read, which keeps the last row and column in bounds.
  Ints lower = upper + (((v & 255) != 0) & image->stride);
  Ints step = ((u & 255) != 0) & 1;
  Pixels a = gathered(image->pixels, upper), b = gathered(image->pixels, upper + step);
  Pixels c = gathered(image->pixels, lower), d = gathered(image->pixels, lower + step);
  Channels across = spread((Pixels)u & 255), down = spread((Pixels)v & 255);
  Channels even = mixed(mixed(evenBytes(a), evenBytes(b), across), mixed(evenBytes(c), evenBytes(d), across), down);
  Channels odd = mixed(mixed(oddBytes(a), oddBytes(b), across), mixed(oddBytes(c), oddBytes(d), across), down);
  Pixels pixels = joinBytes(even, odd);
  return image->opacity == 255 ? pixels : faded(pixels, image->opacity);
}

static void paintImage(EaselSurface surface, const EaselCoverage *coverage, const EaselImage *shared) {
  const EaselImage image = *shared;
  composite(surface, coverage, imageSource, &image, false);
}
