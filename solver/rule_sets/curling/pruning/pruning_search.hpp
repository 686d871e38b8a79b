#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "board/route.hpp"
#include "rule_sets/curling/bounded/board_state.hpp"
#include "rule_sets/curling/pruning/lost_positions.hpp"
#include "rule_sets/curling/pruning/reachability.hpp"
#include "rules/meter.hpp"

namespace cornice::curling {

/// Tries games depth first, with `Reachability` at every position. A position costs many times what
/// the prover's does, but most throws are ruled out, and positions that differ only in squares
/// which no win can touch count as one.
class PruningSearch {
 public:
  /// Which throw is tried first.
  enum class Order : std::uint8_t { byBound, byDistance, byChance };

  /// Each order has boards where it goes astray, so a search takes them in turn.
  static Order orderFor(int turn) { return static_cast<Order>(turn % 3); }

  static constexpr std::uint64_t noEnd = std::numeric_limits<std::uint64_t>::max();

  struct Plan {
    /// `never` looks for a route of any length.
    int limit = never;
    int enoughWins = 1;
    Order order = Order::byBound;
    /// Give up when the meter counts this many positions. What was proved by then is kept.
    std::uint64_t givesUpAt = noEnd;
  };

  struct Verdict {
    int wins = 0;
    /// Every game was tried.
    bool complete = false;
    Moves lastWin{};
  };

  /// `bound` must be settled in full.
  PruningSearch(const Board& board, const Bound& bound, Meter& meter, std::size_t memoryBytes);

  /// Whether there is the memory for games of that limit.
  bool affords(int limit) const;

  /// Asks reachability about the start. All later games keep to the stops that it leaves. It looks
  /// closer once the search has cost as much as that would.
  bool mayWin();

  /// Each throw but the last breaks a block, so no game is longer.
  int mostThrows() const { return mostThrows_; }

  Verdict tryGames(const Plan& plan);

 private:
  struct Throw {
    Spot stone;
    Spot block;
    Direction heading;
    std::uint16_t rank;
  };

  /// A position on the current line of play.
  struct Position {
    /// The throws worth trying, the first last.
    std::array<Throw, 4> throws;
    int untried;
    int winsBefore;
    std::uint32_t hash;
    int keyWords;
    std::uint64_t closerLookAt;

    const Throw& latest() const { return throws[untried]; }
  };

  int longestLine() const;
  std::uint64_t closerLookCost(std::uint64_t before) const;
  bool isOpen(const Plan& plan, Square stone);
  void writeKey(Square stone);
  void listThrows(const Plan& plan, Square stone, Verdict& verdict);
  bool advance(const Plan& plan, int wins);
  bool failsCloserLook();
  void takeBack();
  Square stone() const;

  Stops* stopsAt(int depth) { return &stops_[depth * tiles_]; }
  int keyWords() const { return 2 * tiles_ + 2; }
  Tile* keyAt(int depth) { return &keys_[depth * keyWords()]; }
  LostPositions::Key key() { return {keyAt(depth_), keyAt(depth_) + line_[depth_].keyWords}; }
  int throwsLeft(const Plan& plan) const {
    return plan.limit == never ? never : plan.limit - depth_;
  }
  Tile* restsAt(int depth, int limit);

  Square start_;
  Square goal_;
  BoardState state_;
  Meter& meter_;
  Reachability reachability_;
  int tiles_;
  int mostThrows_ = 1;
  /// For the line, and as much again for what a limit adds to it.
  std::size_t lineBytes_;
  LostPositions lost_;
  Random random_{1};
  std::vector<Stops> firstStops_;
  bool lookedCloser_ = false;

  // For each position of the line.
  std::vector<Position> line_;
  std::vector<Stops> stops_;
  std::vector<Tile> keys_;
  /// Under a limit, a set for each throw that is left.
  std::vector<Tile> rests_;
  int depth_ = 0;
};

}  // namespace cornice::curling
