#include "curling/search.hpp"

#include <vector>

#include "curling/throw.hpp"

namespace cornice::curling {
namespace {

constexpr std::uint64_t positionsPerReport = 1 << 15;

/// A position on the current line of play.
struct Position {
  Square stone;
  std::optional<Square> broken{};
  int tried = 0;
};

Route win(const std::vector<Position>& line) {
  Route route{.outcome = Outcome::solved, .count = static_cast<int>(line.size())};
  for (const Position& position : line) route.moves.push_back(directions[position.tried - 1]);
  return route;
}

/// Tries every game of at most `progress.atLeast` throws, depth first.
Route tryGames(Board board, Progress& progress, const Effort& effort) {
  bool cutShort = false;
  std::vector<Position> line{{.stone = board.start}};
  while (!line.empty()) {
    Position& position = line.back();
    if (position.tried == directions.size()) {
      if (position.broken) board.setWall(*position.broken);
      line.pop_back();
      continue;
    }
    const Step step = throwStone(board, position.stone, directions[position.tried++]);
    if (step.landing == Landing::arrives) return win(line);
    if (step.landing != Landing::rests) continue;
    if (line.size() == progress.atLeast) {
      cutShort = true;
      continue;
    }
    board.setWall(*step.broken, false);
    line.push_back({.stone = step.to, .broken = step.broken});

    const bool reports = ++progress.positions % positionsPerReport == 0 && effort.keepGoing;
    if (reports && !effort.keepGoing(progress)) {
      return {.outcome = Outcome::stopped, .atLeast = progress.atLeast};
    }
  }
  return {.outcome = cutShort ? Outcome::overLimit : Outcome::impossible};
}

}  // namespace

// It ends without a limit too: each throw that does not end the game breaks a block.
Route fewestThrows(const Board& board, std::optional<int> maxThrows, const Effort& effort) {
  for (Progress progress{.atLeast = 1};; ++progress.atLeast) {
    Route route = tryGames(board, progress, effort);
    if (route.outcome != Outcome::overLimit || progress.atLeast == maxThrows) return route;
  }
}

}  // namespace cornice::curling
