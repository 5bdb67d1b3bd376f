// Lays a source over a surface, through a coverage. The 8 lanes of a vector are 8 pixels of a row.
#pragma once

#include "vectors.h"

/// Gives the 8 premultiplied pixels that start at column x of row y.
typedef Pixels (*Source)(const void *paint, int32_t x, int32_t y);

INLINE Pixels faded(Pixels pixels, Channels amount) {
  return joinBytes(scaled(evenBytes(pixels), amount), scaled(oddBytes(pixels), amount));
}

/// Source over, for a source given as red and blue, then green and alpha.
INLINE Pixels over(Channels even, Channels odd, Pixels under) {
  Channels alpha = __builtin_shufflevector(odd, odd, 1, 1, 3, 3, 5, 5, 7, 7, 9, 9, 11, 11, 13, 13, 15, 15);
  Channels left = alpha ^ 255;
  return joinBytes(even + scaled(evenBytes(under), left), odd + scaled(oddBytes(under), left));
}

INLINE Pixels overThrough(Channels coverage, Pixels source, Pixels under) {
  return over(scaled(evenBytes(source), coverage), scaled(oddBytes(source), coverage), under);
}

/// Each caller passes a constant `source`, so this becomes one tight loop for each kind of paint.
INLINE void composite(EaselSurface surface, const EaselCoverage *coverage, Source source,
                      const void *paint, bool isOpaque) {
  const EaselRun *end = coverage->runs + coverage->runCount;
  const EaselTile *tiles = coverage->tiles;
  const ptrdiff_t stride = surface.stride / 8;
  for (const EaselRun *next = coverage->runs; next < end; next++) {
    const EaselRun run = *next;
    const int32_t top = 8 * run.strip;
    Pixels *strip = (Pixels *)surface.pixels + top * stride;
    if (run.firstTile >= 0) {
      const EaselTile *tile = tiles + run.firstTile;
      for (int32_t column = run.start; column < run.end; column++, tile++) {
        for (int32_t row = 0; row < 8; row++) {
          Channels amount = spread(__builtin_convertvector(((const Bytes *)tile)[row], Pixels));
          Pixels *target = strip + row * stride + column;
          *target = overThrough(amount, source(paint, 8 * column, top + row), *target);
        }
      }
      continue;
    }
    for (int32_t row = 0; row < 8; row++) {
      uint16_t amount = run.rows >> (8 * row) & 0xFF;
      Pixels *line = strip + row * stride;
      if (amount == 255 && isOpaque) {
        for (int32_t column = run.start; column < run.end; column++) {
          line[column] = source(paint, 8 * column, top + row);
        }
      } else if (amount == 255) {
        for (int32_t column = run.start; column < run.end; column++) {
          Pixels pixels = source(paint, 8 * column, top + row);
          line[column] = over(evenBytes(pixels), oddBytes(pixels), line[column]);
        }
      } else if (amount > 0) {
        for (int32_t column = run.start; column < run.end; column++) {
          line[column] = overThrough(amount, source(paint, 8 * column, top + row), line[column]);
        }
      }
    }
  }
}

/// The pixels of a few neighbouring tiles: for each row, a vector for each tile.
enum { blockWidth = 16 };
typedef Pixels Block[8][blockWidth];

/// Fills a block for `count` tiles, of which the first has its corner at (x, y).
typedef void (*BlockSource)(const void *paint, int32_t x, int32_t y, int32_t count, Block block);

typedef struct {
  Block block;
  int32_t x;
} PlacedBlock;

INLINE Pixels fromBlock(const void *paint, int32_t x, int32_t y) {
  const PlacedBlock *placed = paint;
  return placed->block[y & 7][(x - placed->x) >> 3];
}

/// For a source that takes many steps. A processor overlaps short loops far better than one long one.
INLINE void compositeBlocks(EaselSurface surface, const EaselCoverage *coverage, BlockSource source,
                            const void *paint, bool isOpaque) {
  PlacedBlock placed;
  for (const EaselRun *run = coverage->runs; run < coverage->runs + coverage->runCount; run++) {
    for (int32_t start = run->start; start < run->end; start += blockWidth) {
      EaselRun part = {run->strip, start, __builtin_elementwise_min(start + blockWidth, run->end),
                       run->firstTile < 0 ? -1 : run->firstTile + start - run->start, run->rows};
      placed.x = 8 * start;
      source(paint, placed.x, 8 * run->strip, part.end - start, placed.block);
      composite(surface, &(EaselCoverage){&part, coverage->tiles, 1, 0}, fromBlock, &placed, isOpaque);
    }
  }
}
