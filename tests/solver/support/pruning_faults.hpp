#pragma once

// Holds each pruning of the hard curling search against the plain search. The whole search would
// not use them on a board that the plain one can finish, so they are called directly.

#include <string_view>

#include "rule_sets/curling/deepening.hpp"
#include "rule_sets/curling/rules.hpp"
#include "support/legal.hpp"
#include "support/plain_curling.hpp"

namespace cornice::test {

/// Plays the first games in depth-first order, and checks that none does what was ruled out.
class RuledOut {
 public:
  explicit RuledOut(const Board& board)
      : board_(board),
        shaded_(curling::ruleSet.outOfReach({Rules::curling, board})),
        reachability_(board, meter_),
        stops_(reachability_.allStops()),
        mayWin_(reachability_.mayWinHittingOnce(board.start, stops_.data())) {}

  std::string_view fault() {
    if (winsFrom(board_.start) && !mayWin_) fault_ = "the reachability's verdict";
    return fault_;
  }

 private:
  bool winsFrom(Square stone) {
    if (shaded_[stone.y * board_.width() + stone.x] != 0) fault_ = "a shaded square";
    bool wins = false;
    for (const Direction heading : directions) {
      const Step step = curling::throwStone(board_, stone, heading);
      wins |= step.landing == Landing::arrives;
      if (step.landing != Landing::rests || ++throws_ > 3000) continue;
      board_.setWall(*step.broken, false);
      if (winsFrom(step.to)) {
        wins = true;
        const curling::Stops& stops = stops_[reachability_.tiling().tileOf(step.to)];
        if ((stops[curling::wayOf(heading)] & curling::Tiling::bitOf(step.to)) == 0) {
          fault_ = "a dropped stop";
        }
      }
      board_.setWall(*step.broken);
    }
    return wins;
  }

  Board board_;
  std::vector<std::uint8_t> shaded_;
  Effort effort_;
  Meter meter_{effort_};
  curling::Reachability reachability_;
  std::vector<curling::Stops> stops_;
  bool mayWin_;
  int throws_ = 0;
  std::string_view fault_;
};

/// Empty if all agree. The plain search goes as deep as `plainThrows` in all allow.
inline std::string_view pruningFault(const Board& board, std::size_t memory,
                                     std::int64_t plainThrows) {
  using curling::PruningSearch;
  if (const auto fault = RuledOut(board).fault(); !fault.empty()) return fault;
  const auto wins = [&](const Moves& moves) {
    return isLegal({.rules = Rules::curling, .board = board},
                   Route{Outcome::solved, moves, static_cast<int>(moves.size())});
  };
  const Effort effort;
  Meter meter(effort);
  curling::Bound bound(board);
  bound.settle(curling::never);
  PruningSearch pruning(board, bound, meter, memory);

  // Past the optimum too: longer games meet more often.
  int fewest = 0;
  int limit = 0;
  PlainGames plain{.cutShort = true};
  while (plain.cutShort && plainThrows > 0) {
    plain = plainGames(board, ++limit);
    plainThrows -= plain.throwsTried;
    if (fewest == 0 && plain.wins > 0) fewest = limit;
    if (!pruning.affords(limit)) continue;
    const PruningSearch::Verdict verdict =
        pruning.tryGames({.limit = limit, .enoughWins = plain.wins + 1});
    if (verdict.wins != plain.wins || !verdict.complete) return "the wins within a limit";
  }
  const bool settled = fewest > 0 || !plain.cutShort;
  if (settled) {
    const PruningSearch::Verdict any = pruning.tryGames(
        {.order = PruningSearch::orderFor(limit), .givesUpAt = meter.progress.positions + 100'000});
    if (any.wins > 0 ? !wins(any.lastWin) : any.complete && fewest > 0) return "any route";
  }

  meter.progress = {.atLeast = 1};
  curling::Deepening deepening(board, settled ? maxThrowLimit : limit, bound, meter, memory);
  deepening.tryEveryWay();
  if (deepening.best().size() != fewest) return "the answer";
  if (fewest > 0 && (!wins(deepening.best()) || meter.progress.atLeast != fewest))
    return "the route";
  if (fewest == 0 && settled && meter.progress.atLeast < curling::never) return "the outcome";
  return {};
}

/// Calls `visit` with every board of that size. Each is set in empty ice so that it lies on four
/// tiles, which changes no game.
void forEveryBoard(int width, int height, const auto& visit) {
  const int squares = width * height;
  const auto squareOf = [&](int at) { return Square{6 + at % width, 7 + at / width}; };
  Board board(6 + width, 7 + height);
  for (unsigned blocks = 0; blocks < 1U << squares; ++blocks) {
    for (int at = 0; at < squares; ++at) board.setWall(squareOf(at), (blocks >> at & 1) != 0);
    for (int ends = 0; ends < squares * squares; ++ends) {
      board.start = squareOf(ends / squares);
      board.goal = squareOf(ends % squares);
      if (board.start != board.goal && board.isOpen(board.start) && board.isOpen(board.goal)) {
        visit(board);
      }
    }
  }
}

}  // namespace cornice::test
