// A mask takes colour for marks if most wall pixels are grey. But a bold route has more pixels than
// thin walls, and a black frame may have more than the coloured maze inside it.

#include "formats/picture/colours.hpp"

#include <utility>

#include "board/squares.hpp"
#include "formats/picture/dots.hpp"
#include "formats/picture/tones.hpp"

namespace cornice::picture {
namespace {

/// Of its border, a maze has at least this much wall. Black letters on coloured walls have not.
constexpr Share leastBorder{3, 4};
/// Of what is inside. A frame has less.
constexpr Share leastInnerWalls{1, 8};

struct WallShares {
  Share border{0, 0};
  Share inside{0, 0};

  explicit WallShares(const Board& board) {
    for (const Square square : squaresOf(board)) {
      Share& walls = isInside(board, square) ? inside : border;
      walls.part += int{board.isWall(square)};
      ++walls.whole;
    }
  }

  bool isMaze() const {
    return inside.part > 0 && border >= leastBorder && inside >= leastInnerWalls;
  }
  /// It has no gap. A thin one may fall between the middles of the squares.
  bool isEmptyFrame() const {
    return inside.part == 0 && (border.part == border.whole || border.part == 0);
  }
};

/// Reads `plain`, which has no colour, and takes it over only if it shows a maze.
std::optional<Found> findIfMaze(Picture plain, Tone walls, Picture& retouched, Mask& mask) {
  std::optional<Mask> another = maskOf(plain, walls);
  std::optional<Found> found = another ? findBest(plain, *another, false) : std::nullopt;
  if (!found || !WallShares(found->board).isMaze()) return std::nullopt;
  // Moving leaves the greys where the mask sees them.
  retouched = std::move(plain);
  mask = std::move(*another);
  return found;
}

/// With all colour as open ground.
std::optional<Found> findUnderColour(const Picture& picture, Tone walls, Picture& retouched,
                                     Mask& mask) {
  Picture plain{picture.width, picture.height, picture.greys};
  int coloured = 0;
  for (std::size_t at = 0; at < picture.chromas.size(); ++at) {
    if (picture.chromas[at] < leastColourChroma) continue;
    plain.greys[at] = walls == Tone::dark ? 255 : 0;
    ++coloured;
  }
  if (coloured == 0) return std::nullopt;
  std::optional<Found> found = findIfMaze(std::move(plain), walls, retouched, mask);
  if (found) mask.marks = coloured;
  return found;
}

}  // namespace

std::optional<Found> findMaze(const Picture& picture, bool eitherTone, Picture& retouched,
                              Mask& mask) {
  const Tone walls = mask.wallTone;
  const bool tookForMarks = mask.marks > 0;
  std::optional<Found> found = findBest(picture, mask, eitherTone);
  std::optional<Found> better;
  if (!found) {
    better = findUnderColour(picture, walls, retouched, mask);
    if (!better && eitherTone) better = findUnderColour(picture, other(walls), retouched, mask);
  } else if (!tookForMarks) {
    better = findUnderColour(picture, mask.wallTone, retouched, mask);
  } else if (WallShares(found->board).isEmptyFrame() && !colouredMarks(picture, *found).start) {
    better = findIfMaze({picture.width, picture.height, picture.greys}, walls, retouched, mask);
  }
  return better ? better : found;
}

}  // namespace cornice::picture
