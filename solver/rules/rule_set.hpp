#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "board/alphabet.hpp"
#include "board/effort.hpp"
#include "board/puzzle.hpp"
#include "board/route.hpp"
#include "board/step.hpp"

namespace cornice {

class Position;
struct Generator;
namespace judge {
struct Contest;
}

/// Optimal solutions are counted no further.
inline constexpr int mostSolutionsCounted = 1000;

/// The distance of a square on which no route stands.
inline constexpr int unreached = -1;

/// The estimate of a square from which no route can arrive.
inline constexpr int hopeless = 1 << 24;

/// In place of a count that no search has yet found.
inline constexpr int notKnown = -2;

inline constexpr std::array onlyShortest{RouteKind::shortest};

/// The scenery of a picture.
enum class Look : std::uint8_t {
  hedges,     ///< A field seen from above.
  openIce,    ///< Ice with open edges, and blocks.
  rimmedIce,  ///< Ice with a rim, and rocks.
  map,        ///< Pale country, with crags.
};

/// How a file of boards is laid out for a contest's judge.
struct JudgeInput {
  Alphabet alphabet;
  /// The number of boards stands above them. Otherwise "0 0" stands below.
  bool countsBoards;
  /// The file names no rules, so a borrowed layout reads back as its owner's.
  Rules readsBackAs;
};

/// All that the rest of Cornice knows of a game. Each function takes a puzzle that has passed
/// `checkPuzzle`.
struct RuleSet {
  Rules rules;
  /// As files, the command and the JavaScript API spell it.
  std::string_view name;
  int maxSide;
  /// Empty for rules that have no throw limit.
  std::optional<int> defaultLimit{};
  /// What an answer counts, in the singular.
  std::string_view unit;
  /// An answer is one more than its moves.
  bool countsStart = false;
  /// An answer is the sum of its moves' costs, which differ.
  bool hasCosts = false;
  /// A move can cross several squares.
  bool slides = false;
  /// A move goes to a neighbour and breaks nothing, so a search can also begin at the goal.
  bool reversible = false;
  /// Otherwise each special square counts as a plain one.
  bool heedsSpecials = false;
  bool heedsDiagonals = false;
  Look look;
  /// In the order of a judge's line. The shortest is always among them.
  std::span<const RouteKind> routes = onlyShortest;

  /// What one move does. If it turns or jumps, and `bentLegs` is given, that gets its legs.
  Step (*step)(const Position& position, Direction heading, Legs* bentLegs);
  /// `kind` is one of `routes`.
  Route (*findRoute)(const Puzzle& puzzle, RouteKind kind, const Effort& effort);
  /// How many routes are as good as the best, whose count is `answer`. Empty if stopped.
  std::optional<int> (*countSolutions)(const Puzzle& puzzle, int answer, const Effort& effort);

  // A rule set may lack any of the rest. What needs one is then refused.

  /// Only where no move breaks a block. By `Position::number`, the least cost from the start, or
  /// `unreached`. Routes may go on from the goal. Empty if stopped.
  std::vector<int> (*distances)(const Puzzle& puzzle, const Effort& effort) = nullptr;
  /// For A*, row by row: never more than the cost from that square to the goal, whatever moves
  /// came before. Without it, A* knows only that one more move is needed.
  std::vector<int> (*estimates)(const Puzzle& puzzle) = nullptr;
  /// For each square, the best count with that square toggled, or `unreached`, as far as it can be
  /// told without a search for each. The analysis solves those that are left `notKnown`. Empty if
  /// stopped.
  std::vector<int> (*foresee)(const Puzzle& puzzle, const Effort& effort) = nullptr;
  /// Row by row, 0 where no move ever ends. Rules with `distances` need none.
  std::vector<std::uint8_t> (*mayRest)(const Board& board) = nullptr;
  const Generator* generator = nullptr;
  std::optional<JudgeInput> judgeInput{};
  const judge::Contest* contest = nullptr;

  /// Row by row, the least of `distances`, whatever is held.
  std::vector<int> distancesOfSquares(const Puzzle& puzzle) const;

  /// Row by row, 1 for each open square where it is proved that no move ever ends, short of
  /// winning.
  std::vector<std::uint8_t> outOfReach(const Puzzle& puzzle) const;

  /// Every route, whatever `Effort::routes` says.
  Solution solve(const Puzzle& puzzle, const Effort& effort) const {
    return solve(puzzle, routes, effort);
  }

  /// Those of `routes` that are `wanted`.
  Solution solve(const Puzzle& puzzle, std::span<const RouteKind> wanted,
                 const Effort& effort) const;
};

}  // namespace cornice
