#include "analysis/variants.hpp"

#include <utility>

#include "board/squares.hpp"
#include "rules/registry.hpp"

namespace cornice::analysis {
namespace {

/// About a millisecond of work.
constexpr int squaresPerAsking = 1 << 16;
/// Setting up a search costs as much as looking at this many squares.
constexpr int setUpSquares = 256;

}  // namespace

Variants::Variants(const Puzzle& original, const Effort& effort)
    : puzzle(original),
      rules(ruleSetOf(original.rules)),
      effort_(effort),
      original_(original.board),
      eachSearch_{.keepGoing =
                      [this](const Progress&) {
                        ++reports_;
                        return goesOn(squaresPerAsking) && reports_ - reportsBefore_ < patience;
                      },
                  .memoryBytes = effort.memoryBytes},
      patientEffort_{.keepGoing = [this](const Progress&) { return goesOn(squaresPerAsking); }},
      untilAsking_(squaresPerAsking) {
  if (!rules.defaultLimit) puzzle.maxThrows.reset();
}

void Variants::toggle(Square square) {
  if (puzzle.board.isWall(square)) {
    puzzle.board.setSpecial(square, original_.specialAt(square));
  } else {
    puzzle.board.setWall(square);
  }
}

bool Variants::goesOn(int squares) {
  if (stopped_) return false;
  untilAsking_ -= squares;
  if (untilAsking_ > 0) return true;
  untilAsking_ = squaresPerAsking;
  const Progress progress{.positions = static_cast<std::uint64_t>(searches_)};
  stopped_ = effort_.keepGoing && !effort_.keepGoing(progress);
  return !stopped_;
}

bool Variants::beginSearch() {
  ++searches_;
  reportsBefore_ = reports_;
  return goesOn(setUpSquares + areaOf(puzzle.board));
}

Route Variants::solve(std::optional<int> mostMoves) {
  if (!beginSearch()) return {.outcome = Outcome::stopped};
  const std::optional<int> limit = puzzle.maxThrows;
  if (mostMoves && rules.defaultLimit) puzzle.maxThrows = mostMoves;
  Route route = rules.findRoute(puzzle, RouteKind::shortest, eachSearch_);
  puzzle.maxThrows = limit;
  return route;
}

Route Variants::solveFrom(const Position& position, int mostMoves) {
  Board whole = std::exchange(puzzle.board, position.remainder());
  Route route = solve(mostMoves);
  puzzle.board = std::move(whole);
  return route;
}

std::optional<bool> Variants::isUnique(int par) {
  if (!beginSearch()) return std::nullopt;
  const std::optional<int> count = rules.countSolutions(puzzle, par, eachSearch_);
  return count ? std::optional(*count == 1) : std::nullopt;
}

}  // namespace cornice::analysis
