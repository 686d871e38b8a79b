#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "board/route.hpp"
#include "rule_sets/curling/bounded/board_state.hpp"
#include "rule_sets/curling/bounded/memo.hpp"
#include "rules/meter.hpp"

namespace cornice::curling {

/// Tries every game that the bounds leave open, depth first.
class Prover {
 public:
  struct Verdict {
    int wins = 0;
    /// If there is no win, a lower bound; `never` if no limit would help.
    int atLeast = never;
  };

  Prover(const Board& board, const Bound& bound, Meter& meter, std::size_t memoryBytes)
      : start_(board.start), state_{Rink(board), bound}, meter_(meter), memo_(memoryBytes) {}

  struct Plan {
    int limit = 0;
    int enoughWins = 1;
    bool remembers = false;
    /// When the meter counts this many positions, give up with no better bound than `limit`.
    std::uint64_t givesUpAt = std::numeric_limits<std::uint64_t>::max();
    /// After giving up, stay in place: the next call has the same limit, and goes on from there.
    bool resumes = false;
  };

  /// Counts the wins of at most `limit` throws. With enough wins it stays where it is, and only
  /// `lastWin` may be called.
  Verdict tryGames(const Plan& plan);

  Moves lastWin() const;

 private:
  struct Throw {
    Spot stone;
    Spot block;
    Direction heading;
  };

  /// A position on the current line of play.
  struct Position {
    /// The throws worth trying.
    std::array<Throw, 4> throws;
    int count;
    int tried;
    /// The least bound over the throws that are done with.
    int atLeast;
    Memo::Id entry;
    std::uint64_t gapsHash;

    const Throw& latest() const { return throws[tried - 1]; }
  };

  bool listThrows(Position& position, Square stone, int throwsLeft);
  bool advance(const Plan& plan);
  bool recallsFailure(int limit);
  void takeBack();

  Square start_;
  BoardState state_;
  Meter& meter_;
  Memo memo_;
  std::vector<Position> line_;
  int depth_ = 0;
  Direction winningThrow_{};
};

}  // namespace cornice::curling
