// Every style is made to run from west to east, and is turned afterwards if need be.

#include "rule_sets/maze/generator/generator.hpp"

#include <algorithm>

#include "board/squares.hpp"
#include "generate/styles.hpp"
#include "rule_sets/maze/backtracker.hpp"
#include "rule_sets/maze/generator/corridors.hpp"
#include "rule_sets/maze/generator/rooms.hpp"
#include "rule_sets/maze/generator/stretch.hpp"
#include "support/phrase.hpp"

namespace cornice::maze {
namespace {

CORNICE_PHRASE(unknownStyle, "unknown-style", "unknown style");
CORNICE_PHRASE(noRoomInside, "no-room-inside-border",
               "{width} x {height} has no room inside a border: a maze needs 3 x 3");
CORNICE_PHRASE(confoundNeedsTree, "confound-needs-no-loops",
               "confound needs the style winding or unbiased, not {style}, where loops let the "
               "hands skip ahead");

/// A little under the 41% at which a large field falls apart into pockets.
constexpr int scatteredWallPercent = 35;

/// Walks from `at` along its column to the row `y`, and then one square east.
Square stride(Square at, int y, auto visit) {
  while (at.y != y) {
    at = at + (y < at.y ? Direction::north : Direction::south);
    visit(at);
  }
  visit(at + Direction::east);
  return at + Direction::east;
}

/// A long, narrow field is nearly always blocked, so a way across is cleared. It takes the strides
/// that remove the fewest walls, or it would show as a stripe.
void clearWayAcross(Board& board, Random& random) {
  Square at = board.start + Direction::east;
  const auto clear = [&](Square square) { board.setWall(square, false); };
  clear(board.start);
  clear(at);
  while (at.x < board.width() - 1) {
    std::array rows{at.y - 2, at.y - 1, at.y, at.y + 1, at.y + 2};
    for (int& y : rows) y = std::clamp(y, 1, board.height() - 2);
    random.shuffle(rows);
    const auto wallsOnWayTo = [&](int y) {
      int walls = 0;
      stride(at, y, [&](Square square) { walls += board.isWall(square) ? 1 : 0; });
      return walls;
    };
    at = stride(at, std::ranges::min(rows, {}, wallsOnWayTo), clear);
  }
  board.goal = at;
}

Board scatteredMaze(int width, int height, Random& random) {
  Board board = solidBoard(width, height);
  for (int y = 1; y < height - 1; ++y) {
    for (int x = 1; x < width - 1; ++x) board.setWall({x, y}, random.percent(scatteredWallPercent));
  }
  board.start = {0, random.between(1, height - 2)};
  clearWayAcross(board, random);
  return board;
}

/// Confounds on a board so small that no row of cells has another on both sides: a straight route
/// with a dead end to each hand at each end.
Board crossroadsMaze(int width, int height) {
  Board board = solidBoard(width, height);
  board.start = {0, height / 2};
  board.goal = {width - 1, height / 2};
  for (int x = 0; x < width; ++x) board.setWall({x, height / 2}, false);
  for (int y = 1; y < height - 1; ++y) {
    board.setWall({1, y}, false);
    if (width > 4) board.setWall({width - 2, y}, false);
  }
  return board;
}

constexpr int oddSide(int side) { return side % 2 == 1 ? side : side - 1; }

Board eastwardMaze(int width, int height, MazeStyle style, bool confound, Random& random) {
  if (style == MazeStyle::rooms) return roomsMaze(width, height, random);
  if (style == MazeStyle::scattered) return scatteredMaze(width, height, random);
  if (confound && height < 7) return crossroadsMaze(width, height);
  Board board = corridorMaze(oddSide(width), oddSide(height), style, confound, random);
  if (board.width() < width) board = widened(board, random);
  if (board.height() < height) board = transposed(widened(transposed(board), random));
  return board;
}

Result<Board> mazeBoard(const GenerateOptions& options, Random& random, const Effort& /*effort*/) {
  const MazeStyle style = options.style.value_or(MazeStyle::winding);
  const int width = options.width;
  const int height = options.height;
  if (static_cast<std::size_t>(style) >= mazeStyles.size()) return failure(unknownStyle);
  if (width < 3 || height < 3) return failure(noRoomInside, width, height);
  if (options.confound && style != MazeStyle::winding && style != MazeStyle::unbiased) {
    return failure(confoundNeedsTree, nameOf(style));
  }

  // A maze is crossed the long way, but a confounding one the short way.
  const bool southward =
      width == height ? random.percent(50) : (width < height) != options.confound;
  if (!southward) return eastwardMaze(width, height, style, options.confound, random);
  // NOLINTNEXTLINE(readability-suspicious-call-argument): it is made on its side.
  return transposed(eastwardMaze(height, width, style, options.confound, random));
}

}  // namespace

constinit const Generator generator{.takesStyle = true, .board = mazeBoard};

}  // namespace cornice::maze
