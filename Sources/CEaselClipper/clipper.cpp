#include <polyclipping/clipper.hpp>

#include "EaselClipper.h"

using namespace ClipperLib;

/// Whether any ring had an area to add.
static bool add(Clipper &clipper, EaselRings rings, PolyType role) {
  bool added = false;
  ptrdiff_t next = 0;
  for (ptrdiff_t ring = 0; ring < rings.ringCount; ring++) {
    Path path;
    for (; next < rings.ends[ring]; next++) path.emplace_back(rings.points[next].x, rings.points[next].y);
    added |= clipper.AddPath(path, role, true);
  }
  return added;
}

bool easelCombine(EaselBoolean operation, EaselRings first, EaselRings second, bool evenOdd,
                  EaselRingReceiver receive, void *context) {
  static const ClipType types[] = {ctIntersection, ctUnion, ctDifference, ctXor};
  try {
    Clipper clipper(ioPreserveCollinear);
    bool hasFirst = add(clipper, first, ptSubject), hasSecond = add(clipper, second, ptClip);
    // Clipper calls it a failure when there is nothing to do.
    if (!hasFirst && !hasSecond) return true;
    Paths result;
    if (!clipper.Execute(types[operation], result, evenOdd ? pftEvenOdd : pftNonZero)) return false;
    std::vector<EaselGridPoint> ring;
    for (const Path &path : result) {
      ring.clear();
      for (const IntPoint &point : path) ring.push_back({point.X, point.Y});
      if (!ring.empty()) receive(context, ring.data(), ring.size());
    }
    return true;
  } catch (...) {
    return false;
  }
}
