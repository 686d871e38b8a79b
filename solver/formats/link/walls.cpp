#include "formats/link/walls.hpp"

namespace cornice {
namespace {

/// Looks only at squares that come before `at`, which the decoder knows too.
int neighbourContext(const Board& board, Square at) {
  const auto wall = [&](int dx, int dy) { return int{!board.isOpen({at.x + dx, at.y + dy})}; };
  const int onEdge =
      at.x == 0 || at.y == 0 || at.x == board.width() - 1 || at.y == board.height() - 1;
  return wall(-1, 0) | wall(0, -1) << 1 | wall(-1, -1) << 2 | wall(1, -1) << 3 | wall(-2, 0) << 4 |
         wall(0, -2) << 5 | (at.x & 1) << 6 | (at.y & 1) << 7 | onEdge << 8;
}

/// `code(square, chance)` writes or reads one square, and says whether it is a wall.
void codeRow(const Board& board, int y, WallModel model, Tallies& tallies, const auto& code) {
  for (Square at{0, y}; at.x < board.width(); ++at.x) {
    if (at == board.start || at == board.goal) continue;
    BitTally& tally = tallies[model == WallModel::neighbours ? neighbourContext(board, at) : 0];
    tally.add(code(at, tally.chance()));
  }
}

}  // namespace

void putWalls(RangeEncoder& encoder, WallModel model, const Board& board, Tallies tallies) {
  for (int y = 0; y < board.height(); ++y) {
    codeRow(board, y, model, tallies, [&](Square at, Chance chance) {
      const bool wall = board.isWall(at);
      encoder.put(wall, chance);
      return wall;
    });
  }
}

void takeWalls(RangeDecoder& decoder, WallModel model, Board& board, Tallies tallies) {
  for (int y = 0; y < board.height() && !decoder.ranOut(); ++y) {
    codeRow(board, y, model, tallies, [&](Square at, Chance chance) {
      const bool wall = decoder.take(chance);
      board.setWall(at, wall);
      return wall;
    });
  }
}

void learnWalls(Tallies& tallies, const Board& board) {
  for (int y = 0; y < board.height(); ++y) {
    codeRow(board, y, WallModel::neighbours, tallies,
            [&](Square at, Chance /*chance*/) { return board.isWall(at); });
  }
}

}  // namespace cornice
