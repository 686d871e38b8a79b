#pragma once

// The plain twins of the curling search. They know only the rule.

#include <cstdint>
#include <optional>
#include <vector>

#include "board/route.hpp"
#include "rule_sets/curling/throw.hpp"

namespace cornice::test {

struct PlainGames {
  int wins = 0;
  Moves firstWin{};
  /// Some game was still going at the limit.
  bool cutShort = false;
  std::int64_t throwsTried = 0;
};

/// Plays every game of at most `limit` throws, depth first.
inline PlainGames plainGames(Board board, int limit) {
  struct Position {
    Square stone;
    std::optional<Square> broken{};
    int tried = 0;
  };
  PlainGames games;
  std::vector<Position> line{{.stone = board.start}};
  while (!line.empty()) {
    Position& position = line.back();
    if (position.tried == directions.size()) {
      if (position.broken) board.setWall(*position.broken);
      line.pop_back();
      continue;
    }
    const Step step = curling::throwStone(board, position.stone, directions[position.tried++]);
    ++games.throwsTried;
    if (step.landing == Landing::arrives && ++games.wins == 1) {
      for (const Position& played : line) games.firstWin.push_back(directions[played.tried - 1]);
    }
    if (step.landing != Landing::rests) continue;
    if (line.size() == limit) {
      games.cutShort = true;
      continue;
    }
    board.setWall(*step.broken, false);
    line.push_back({.stone = step.to, .broken = step.broken});
  }
  return games;
}

inline Route plainFewestThrows(const Board& board, std::optional<int> maxThrows) {
  for (int limit = 1;; ++limit) {
    const PlainGames games = plainGames(board, limit);
    if (games.wins > 0)
      return {.outcome = Outcome::solved, .moves = games.firstWin, .count = limit};
    if (!games.cutShort) return {.outcome = Outcome::impossible};
    if (limit == maxThrows) return {.outcome = Outcome::overLimit};
  }
}

/// The number of optimal solutions, given that they take `throws`.
inline int plainSolutionCount(const Board& board, int throws) {
  return plainGames(board, throws).wins;
}

}  // namespace cornice::test
