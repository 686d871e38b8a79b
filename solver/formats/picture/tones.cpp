#include "formats/picture/tones.hpp"

#include <algorithm>
#include <utility>

#include "formats/picture/clutter.hpp"
#include "formats/picture/tiles.hpp"

namespace cornice::picture {
namespace {

/// Each other division of the greys reads the whole picture again.
constexpr int mostLeaningPixels = 4'000'000;
/// A board seldom has more rows than this that repeat the one above.
constexpr Share mostRepeatedRows{1, 4};

std::optional<Found> findOutlined(const Mask& mask) {
  std::optional<Found> found = findTiles(mask);
  if (!found) found = findFramed(mask);
  return found ? found : findAmongClutter(mask);
}

/// As the ground around thin walls would be read.
bool hasThickWalls(const Found& found) {
  const Grid& grid = found.grid;
  return grid.thinWalls && grid.width(across, 2) > grid.width(across, 1) + parts;
}

bool isShut(const Board& board) {
  for (int y = 0; y < board.height(); ++y) {
    const int step = y == 0 || y == board.height() - 1 ? 1 : board.width() - 1;
    for (int x = 0; x < board.width(); x += step) {
      if (!board.isWall({x, y})) return false;
    }
  }
  return true;
}

/// Small squares can trace thin walls, and then the rows of each corridor repeat.
bool mayTraceThinWalls(const Found& found) {
  const Board& board = found.board;
  int repeats = 0;
  for (int y = 1; y < board.height(); ++y) {
    repeats += static_cast<int>(std::equal(board.row(y - 1), board.row(y), board.row(y)));
  }
  return !found.ruled && Share{repeats, board.height()} > mostRepeatedRows;
}

/// Divides the greys again, for a reading that is simpler than `best` and passes `suits`.
void simplify(const Picture& picture, Tone tone, Mask& mask, std::optional<Found>& best,
              bool (*suits)(const Found&)) {
  // Noise frays an edge whose pixels are just halfway, as in a JPEG.
  const bool leans = !mask.sharp && picture.greys.size() <= mostLeaningPixels;
  for (const int lean : {0, 1, -1}) {
    if (lean == 0 ? tone == mask.wallTone : !leans) continue;
    Mask another = *maskOf(picture, tone, lean);
    std::optional<Found> found = findOutlined(another);
    if (!found || !suits(*found) || (best && found->board.width() >= best->board.width())) continue;
    mask = std::move(another);
    best = std::move(found);
    return;
  }
}

}  // namespace

std::optional<Found> findBest(const Picture& picture, Mask& mask, bool eitherTone) {
  std::optional<Found> best = findGrid(mask);
  if (!best || mayTraceThinWalls(*best)) {
    simplify(picture, mask.wallTone, mask, best, [](const Found&) { return true; });
  }
  if (!eitherTone) return best;
  if (!best) {
    simplify(picture, other(mask.wallTone), mask, best,
             [](const Found& found) { return !hasThickWalls(found); });
  } else if (hasThickWalls(*best) && isShut(best->board)) {
    // A reading gives way to the other tone only if that has a way in.
    simplify(picture, other(mask.wallTone), mask, best,
             [](const Found& found) { return !hasThickWalls(found) && !isShut(found.board); });
  }
  return best;
}

}  // namespace cornice::picture
