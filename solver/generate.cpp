#include <utility>

#include "board/limits.hpp"
#include "cornice.hpp"
#include "generate/mazes.hpp"
#include "generate/sliding.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/try.hpp"
#include "support/words.hpp"

namespace cornice {
namespace {

Result<void> checkOptions(const GenerateOptions& options) {
  if (static_cast<std::size_t>(options.rules) >= ruleSets().size()) return failure("unknown rules");
  if (options.rules == Rules::maze && (options.throws || options.unique)) {
    return failure(options.throws ? "throws" : "unique", " is for curling and ice, not for a maze");
  }
  if (options.rules != Rules::maze && (options.style || options.confound)) {
    return failure(options.style ? "style" : "confound", " is for a maze, not for ",
                   ruleSetOf(options.rules).name);
  }
  if (options.throws && (*options.throws < 1 || *options.throws > maxThrowLimit)) {
    return failure("throws must be from 1 to ", maxThrowLimit);
  }
  return checkSize(options.rules, options.width, options.height);
}

/// Every throw of a best route but the last uses up a square that is neither start nor goal: in
/// curling the block that it breaks, and on ice the square where it rests.
Error unmet(Error error, const GenerateOptions& options) {
  const int mostThrows = options.width * options.height - 1;
  error.gaveUp = options.throws.value_or(1) <= mostThrows;
  if (!error.gaveUp) error.cause += words(", and none can be above ", mostThrows);
  return error;
}

Result<Puzzle> slidingPuzzle(const GenerateOptions& options, Random& random, const Effort& effort) {
  Result<Board> board = slidingBoard(options, random, effort);
  if (!board) return std::unexpected(unmet(board.error(), options));
  Puzzle puzzle{options.rules, std::move(*board), ruleSetOf(options.rules).defaultLimit};
  if (!puzzle.maxThrows) return puzzle;
  CORNICE_TRY(solution, solve(puzzle));
  if (solution.shortest.outcome != Outcome::solved) puzzle.maxThrows.reset();
  return puzzle;
}

}  // namespace

Result<Puzzle> generate(const GenerateOptions& options, const Effort& effort) {
  CORNICE_NEED(checkOptions(options));
  Random random(options.seed);
  if (options.rules != Rules::maze) return slidingPuzzle(options, random, effort);
  CORNICE_TRY(board, mazeBoard(options, random));
  return Puzzle{.rules = Rules::maze, .board = std::move(board)};
}

}  // namespace cornice
