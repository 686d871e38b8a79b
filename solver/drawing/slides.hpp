#pragma once

// A route of slides, as numbered arrows.

#include <span>
#include <vector>

#include "drawing/painter.hpp"
#include "drawing/walk.hpp"
#include "play/replay.hpp"

namespace cornice::drawing {

inline constexpr Pen arrowPen{Ink::arrow, 0, 6};

/// No picture could keep more tracks apart, so any further slides share this one.
inline constexpr int highestTrack = 63;

/// The legs of all the slides, but for those that have no length. No slide may be a refused one,
/// here or below.
Legs legsOf(std::span<const PlayedStep> slides);

/// Legs that overlap in one row or column get different tracks, counted from 0.
std::vector<int> tracksOf(const Legs& legs);

/// One leg of a slide.
struct Arrow {
  Point from;
  Point to;
  Direction heading;
  /// Which slide, from 0.
  std::size_t slide;
  bool isFirst;
  bool isLast;
  /// It goes on from the arrow before, with no jump between.
  bool joins;
};

/// The tracks of each row or column lie evenly about its middle.
std::vector<Arrow> arrowsFor(std::span<const PlayedStep> slides);

/// The first `shown` slides, and the outline of each block that they break. The later slides still
/// keep their tracks free, so that no arrow moves while a route grows.
void drawSlides(Painter& painter, std::span<const PlayedStep> slides, std::size_t shown, Zoom zoom);

}  // namespace cornice::drawing
