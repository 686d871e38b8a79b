// A maze's walls are a few large blobs that reach into each other. So the grid is sought in such a
// group alone. A small blob then counts as wall if it keeps to that grid, and otherwise as a mark.

#include "formats/picture/clutter.hpp"

#include <algorithm>
#include <cstdlib>

#include "formats/picture/blobs.hpp"

namespace cornice::picture {
namespace {

/// Each trial reads the whole picture.
constexpr int mostSeeds = 4;
/// In `parts`: how far blur may take an edge from its line.
constexpr int edgeSlack = 2 * parts;
/// In pixels. A blob that clears another by more on every side is a frame around it.
constexpr int frameClearance = 2;
/// Beside the seed, a smaller blob may be a letter, and must first prove that it keeps to the grid.
constexpr Share smallestMember{1, 3};
/// Of the seed's size: the widest corridor that may part a maze's walls in two.
constexpr Share widestParting{1, 4};
/// In rooms. Anything larger may be walls of a finer grid.
constexpr int largestMark = 3;

bool meets(const Region& a, const Region& b, int reach) {
  return std::ranges::all_of(axes, [&](Axis axis) {
    return a[axis].begin < b[axis].end + reach && b[axis].begin < a[axis].end + reach;
  });
}

bool surrounds(const Region& outer, const Region& inner) {
  return std::ranges::all_of(axes, [&](Axis axis) {
    return outer[axis].begin < inner[axis].begin - frameClearance &&
           outer[axis].end > inner[axis].end + frameClearance;
  });
}

void stamp(Mask& mask, const Blob& blob) {
  for (const auto& [y, span] : blob.runs) {
    std::fill_n(&mask.pixels[mask.indexOf(span.begin, y)], span.length(), 1);
  }
}

/// The seed, and the large blobs within `reach` of it or of those.
std::vector<bool> groupAround(const std::vector<Blob>& blobs, const Blob& seed, int reach) {
  std::vector<bool> members(blobs.size());
  Region region = seed.box;
  for (Region before{}; before != region;) {
    before = region;
    for (int index = 0; index < blobs.size(); ++index) {
      const Blob& blob = blobs[index];
      if (Share{blob.size(), seed.size()} < smallestMember || surrounds(blob.box, region)) continue;
      if (!meets(blob.box, region, reach)) continue;
      members[index] = true;
      region = joined(region, blob.box);
    }
  }
  return members;
}

/// The distance from the nearest line, in `parts`.
int offLine(const Grid& grid, Axis axis, int pixel) {
  const int index = grid.indexAt(axis, pixel * parts);
  return std::min(std::abs(grid.lines[axis][index] - pixel * parts),
                  std::abs(grid.lines[axis][index + 1] - pixel * parts));
}

/// Walls begin and end at the grid's lines, and a thin one never enters a room.
bool keepsToGrid(const Blob& blob, const Grid& grid) {
  const auto inRoom = [&](Axis axis, int pixel) {
    return grid.indexAt(axis, pixel * parts) % 2 == 1 && offLine(grid, axis, pixel) > edgeSlack;
  };
  for (const Axis axis : axes) {
    const auto [begin, end] = blob.box[axis];
    if (begin < grid.region[axis].begin || end > grid.region[axis].end) return false;
    if (std::max(offLine(grid, axis, begin), offLine(grid, axis, end)) > edgeSlack) return false;
  }
  return !grid.thinWalls || std::ranges::none_of(blob.runs, [&](const Run& run) {
    return inRoom(down, run.y) && inRoom(across, (run.span.begin + run.span.end) / 2);
  });
}

std::optional<Found> findIn(const Mask& whole, const std::vector<Blob>& blobs,
                            const std::vector<bool>& members) {
  Mask mask = whole;
  std::ranges::fill(mask.pixels, 0);
  for (int index = 0; index < blobs.size(); ++index) {
    if (members[index]) stamp(mask, blobs[index]);
  }
  measure(mask);
  const std::optional<Found> outline = findFramed(mask);
  if (!outline) return std::nullopt;

  int marks = 0;
  for (int index = 0; index < blobs.size(); ++index) {
    if (members[index] || !meets(blobs[index].box, mask.walled, 0)) continue;
    if (keepsToGrid(blobs[index], outline->grid)) {
      stamp(mask, blobs[index]);
    } else if (!surrounds(blobs[index].box, mask.walled)) {
      if (blobs[index].size() > largestMark * outline->grid.roomWidth()) return std::nullopt;
      ++marks;
    }
  }
  measure(mask);
  std::optional<Found> found = findFramed(mask);
  if (found) found->marks = marks;
  return found;
}

}  // namespace

std::optional<Found> findAmongClutter(const Mask& mask) {
  const std::vector<Blob> blobs = blobsIn(mask.pixels, mask.whole[across].end);
  std::vector<bool> tried(blobs.size());
  for (int seeds = 0; seeds < mostSeeds; ++seeds) {
    // Walls wind, so they take more runs than anything beside them.
    int seed = -1;
    for (int index = 0; index < blobs.size(); ++index) {
      const bool more = seed < 0 || blobs[index].runs.size() > blobs[seed].runs.size();
      if (!tried[index] && more) seed = index;
    }
    if (seed < 0) break;
    tried[seed] = true;
    const std::vector<bool> close = groupAround(blobs, blobs[seed], 0);
    if (auto found = findIn(mask, blobs, close)) return found;
    // A straight corridor parts the walls into two that do not overlap.
    const std::vector<bool> wide =
        groupAround(blobs, blobs[seed], widestParting.of(blobs[seed].size()));
    if (wide == close) continue;
    if (auto found = findIn(mask, blobs, wide)) return found;
  }
  return std::nullopt;
}

}  // namespace cornice::picture
