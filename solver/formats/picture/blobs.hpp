#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "formats/picture/mask.hpp"

namespace cornice::picture {

/// Pixels side by side in one row.
struct Run {
  int y;
  Span span;
};

/// Pixels of one value that touch, at a side or a corner.
struct Blob {
  std::uint8_t value = 0;
  Region box{};
  int area = 0;
  std::vector<Run> runs{};

  int size() const { return std::max(box[across].length(), box[down].length()); }
};

/// The blobs of every value but 0, among pixels given row by row. None if the picture is too
/// speckled to be a drawing.
std::vector<Blob> blobsIn(std::span<const std::uint8_t> pixels, int width);

/// The smallest region that holds both.
Region joined(const Region& a, const Region& b);

}  // namespace cornice::picture
