#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "formats/picture/picture.hpp"
#include "formats/picture/share.hpp"

namespace cornice::picture {

enum class Tone : std::uint8_t { dark, light };

constexpr Tone other(Tone tone) { return tone == Tone::dark ? Tone::light : Tone::dark; }

/// In greys. Tones that are closer could be the shading of one surface.
inline constexpr int leastContrast = 48;

/// In pixels. Blur or rounding reaches the middle of anything narrower.
inline constexpr int narrowestSolid = 3;

/// A row or a column that is more wall than this is part of an outline.
inline constexpr Share outlineShare{1, 2};

/// Indexes what is kept once for x and once for y.
enum Axis : std::uint8_t { across, down };

inline constexpr std::array axes{across, down};

constexpr Axis crossing(Axis axis) { return axis == across ? down : across; }

/// The pixels from `begin` up to `end`, along one axis.
struct Span {
  int begin = 0;
  int end = 0;

  int length() const { return end - begin; }
  bool contains(int at) const { return begin <= at && at < end; }
  friend bool operator==(Span, Span) = default;
};

using Region = std::array<Span, 2>;

/// A picture cut down to wall and open pixels, with the measures that reveal its grid.
struct Mask {
  Tone wallTone = Tone::dark;
  /// The picture's own, which must outlive the mask. Up to `threshold` they count as dark.
  std::span<const std::uint8_t> greys{};
  int threshold = 0;
  Region whole{};
  /// Row by row: 1 for a wall.
  std::vector<std::uint8_t> pixels{};
  /// The smallest region that holds every wall.
  Region walled{};
  /// For each column, and each row: its wall pixels, and the pixels that differ from the one
  /// before.
  std::array<std::vector<int>, 2> walls{};
  std::array<std::vector<int>, 2> edges{};
  /// How many runs of wall there are of each length, across and down together.
  std::vector<int> wallRuns{};
  /// How many open runs are one pixel long.
  int narrowGaps = 0;
  /// The greys that are far from both tones.
  Span blends{};
  /// Coloured pixels among grey walls, which were taken for marks on open ground.
  int marks = 0;
  /// Few edges are blurred, so they lie where they were drawn.
  bool sharp = false;

  /// A pixel's place in `pixels` and `greys`.
  int indexOf(int x, int y) const { return y * whole[across].end + x; }
  bool isWall(int x, int y) const { return pixels[indexOf(x, y)] != 0; }
  /// The pixel `at` that place on a row (`across`) or a column (`down`).
  bool isWall(Axis axis, int line, int at) const {
    return axis == across ? isWall(at, line) : isWall(line, at);
  }
};

/// Fills in the measures from `pixels`, which must hold a wall.
void measure(Mask& mask);

/// Empty for a picture of one tone. A `lean` of 1 or -1 counts more greys as dark, or fewer.
std::optional<Mask> maskOf(const Picture& picture, Tone walls, int lean = 0);

/// The mask without a page of the walls' tone around the drawing, or a caption beside it. Empty if
/// it has neither.
std::optional<Mask> withoutMargins(const Mask& mask);

}  // namespace cornice::picture
