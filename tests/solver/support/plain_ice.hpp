#pragma once

#include <vector>

#include "board/squares.hpp"
#include "rule_sets/ice/slide.hpp"

namespace cornice::test {

struct IceAnswer {
  /// 0 if there is no way.
  int slides = 0;
  double solutions = 0;
};

/// Counts the games of each length that end on each square, until one ends on the goal.
inline IceAnswer plainIce(const Board& board) {
  std::vector<double> games(areaOf(board));
  std::vector<bool> seen(games.size());
  games[indexOf(board, board.start)] = 1;
  for (int slides = 1;; ++slides) {
    std::vector<double> longer(games.size());
    bool anythingNew = false;
    for (int at = 0; at < games.size(); ++at) {
      if (games[at] == 0 || seen[at]) continue;
      seen[at] = anythingNew = true;
      for (const Direction heading : directions) {
        const Square to = ice::slide(board, squareAt(board, at), heading).to;
        longer[indexOf(board, to)] += games[at];
      }
    }
    if (!anythingNew) return {};
    const double wins = longer[indexOf(board, board.goal)];
    if (wins > 0) return {slides, wins};
    games = longer;
  }
}

}  // namespace cornice::test
