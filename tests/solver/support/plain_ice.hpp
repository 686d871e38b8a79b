#pragma once

#include <vector>

#include "rules/ice/slide.hpp"

namespace cornice::test {

struct IceAnswer {
  /// 0 if there is no way.
  int slides = 0;
  double solutions = 0;
};

/// Counts the games of each length that end on each square, until one ends on the goal.
inline IceAnswer plainIce(const Board& board) {
  const int width = board.width();
  std::vector<double> games(width * board.height());
  std::vector<bool> seen(games.size());
  games[board.start.y * width + board.start.x] = 1;
  for (int slides = 1;; ++slides) {
    std::vector<double> longer(games.size());
    bool anythingNew = false;
    for (int at = 0; at < games.size(); ++at) {
      if (games[at] == 0 || seen[at]) continue;
      seen[at] = anythingNew = true;
      for (const Direction heading : directions) {
        const Square to = ice::slide(board, {at % width, at / width}, heading).to;
        longer[to.y * width + to.x] += games[at];
      }
    }
    if (!anythingNew) return {};
    const double wins = longer[board.goal.y * width + board.goal.x];
    if (wins > 0) return {slides, wins};
    games = longer;
  }
}

}  // namespace cornice::test
