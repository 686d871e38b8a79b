#include "play/replay.hpp"

#include <algorithm>

#include "play/rule_sets.hpp"

namespace cornice {
namespace {

/// Hands out lanes so that no two slides in one lane of a row or column overlap.
class Lanes {
 public:
  explicit Lanes(const Board& board) : rows_(board.height()), columns_(board.width()) {}

  int take(Square from, Square to) {
    const bool across = from.y == to.y;
    std::vector<Slide>& line = across ? rows_[from.y] : columns_[from.x];
    const auto [low, high] = across ? std::minmax(from.x, to.x) : std::minmax(from.y, to.y);

    std::vector<bool> taken(line.size() + 1);
    for (const Slide& other : line) {
      if (other.low < high && low < other.high) taken[other.lane] = true;
    }
    int lane = 0;
    while (taken[lane]) ++lane;
    line.push_back({low, high, lane});
    return lane;
  }

 private:
  struct Slide {
    int low;
    int high;
    int lane;
  };

  std::vector<std::vector<Slide>> rows_;
  std::vector<std::vector<Slide>> columns_;
};

}  // namespace

void assignLanes(const Board& board, std::vector<PlayedStep>& slides) {
  Lanes lanes(board);
  for (PlayedStep& slide : slides) {
    if (slide.landing != Landing::refused) slide.lane = lanes.take(slide.from, slide.to);
  }
}

std::vector<PlayedStep> replay(const Puzzle& puzzle, const Moves& moves) {
  Board board = puzzle.board;
  std::vector<PlayedStep> steps;
  Square at = board.start;
  for (const Direction move : moves) {
    const Step step = ruleSetOf(puzzle.rules).step(board, at, move);
    steps.push_back({step, at});
    if (step.landing != Landing::rests) break;
    if (step.broken) board.setWall(*step.broken, false);
    at = step.to;
  }
  if (puzzle.rules != Rules::maze) assignLanes(board, steps);
  return steps;
}

}  // namespace cornice
