#pragma once

// The shapes of squares, moves, puzzles and routes, which most bindings share.

#include "board/names.hpp"
#include "play/replay.hpp"
#include "record.hpp"
#include "rules/registry.hpp"
#include "values.hpp"
#include "walls.hpp"

namespace cornice::js {

using Puzzles = std::vector<Puzzle>;

/// As arguments, puzzles may take more forms than they have as results.
struct PuzzleInput : Puzzle {};
struct PuzzlesInput : Puzzles {};

Spellings ruleNames();
std::string puzzleInputType();
/// The puzzle passes `checkPuzzle`.
Result<PuzzleInput> puzzleFrom(const val& value, std::string_view name);
/// An error has the board's number.
Result<PuzzlesInput> puzzlesFrom(const val& value, std::string_view name);
Result<Direction> headingFrom(const val& value, std::string_view name);
Result<Moves> movesFrom(const val& value, std::string_view name);

template <>
inline constexpr auto shape<Square> =
    record<Square>("Square", field("x", &Square::x), field("y", &Square::y));

template <>
inline constexpr auto shape<Direction> = Custom<Direction>{
    stringType, [](const Direction& heading) { return toJs(lettersOf({heading})); }, headingFrom};

template <>
inline constexpr auto shape<Moves> =
    Custom<Moves>{stringType, [](const Moves& moves) { return toJs(lettersOf(moves)); }, movesFrom};

template <>
inline constexpr auto shape<Rules> = choice<Rules>("Rules", ruleNames);

template <>
inline constexpr auto shape<Look> = choice<Look>("Look", "hedges", "openIce", "rimmedIce", "map");

template <>
inline constexpr auto shape<Diagonals> = choice("Diagonals", Diagonals::octile, nameOf);

/// A puzzle that needs none of these has no such field.
inline std::optional<Diagonals> diagonalsIfAny(const Puzzle& puzzle) {
  return puzzle.diagonals == Diagonals::none ? std::nullopt : std::optional(puzzle.diagonals);
}
inline std::optional<std::string> noteIfAny(const Puzzle& puzzle) {
  return puzzle.note.empty() ? std::nullopt : std::optional(puzzle.note);
}

template <>
inline constexpr auto shape<Puzzle> =
    record<Puzzle>("Puzzle",  //
                   field("rules", &Puzzle::rules),
                   field("width", [](const Puzzle& puzzle) { return puzzle.board.width(); }),
                   field("height", [](const Puzzle& puzzle) { return puzzle.board.height(); }),
                   field("walls", wallsOf),
                   field("start", [](const Puzzle& puzzle) { return puzzle.board.start; }),
                   field("goal", [](const Puzzle& puzzle) { return puzzle.board.goal; }),
                   field("maxThrows", &Puzzle::maxThrows), field("name", &Puzzle::name),
                   optionalField("specials", specialsOf),
                   optionalField("diagonals", diagonalsIfAny), optionalField("note", noteIfAny));

template <>
inline constexpr auto shape<PuzzleInput> =
    Custom<PuzzleInput>{puzzleInputType, nullptr, puzzleFrom};

template <>
inline constexpr auto shape<PuzzlesInput> =
    Custom<PuzzlesInput>{[] { return arrayType(puzzleInputType()); }, nullptr, puzzlesFrom};

template <>
inline constexpr auto shape<Outcome> = choice("Outcome", Outcome::stopped, nameOf);

template <>
inline constexpr auto shape<RouteKind> = choice("RouteName", routeKinds.back(), nameOf);

template <Outcome When, int Route::* Number>
std::optional<int> numberIf(const Route& route) {
  return route.outcome == When ? std::optional(route.*Number) : std::nullopt;
}

inline std::optional<std::string> lettersIfAny(const Route& route) {
  return route.moves.empty() ? std::nullopt : std::optional(lettersOf(route.moves));
}

template <>
inline constexpr auto shape<Route> =
    record<Route>("Route", field("outcome", &Route::outcome),
                  optionalField("count", numberIf<Outcome::solved, &Route::count>),
                  optionalField("atLeast", numberIf<Outcome::stopped, &Route::atLeast>),
                  optionalField("moves", lettersIfAny));

template <>
inline constexpr auto shape<Solution> = record<Solution>(
    "Routes", optionalField("left", &Solution::left), optionalField("right", &Solution::right),
    field("shortest", &Solution::shortest));

template <>
inline constexpr auto shape<Landing> =
    choice<Landing>("Landing", "refused", "rests", "arrives", "fallsOff", "endless");

template <>
inline constexpr auto shape<Leg> = record<Leg>(
    "Leg", field("from", &Leg::from), field("heading", &Leg::heading), field("to", &Leg::to));

inline std::optional<Legs> legsIfBent(const PlayedStep& step) {
  return step.bentLegs.empty() ? std::nullopt : std::optional(step.bentLegs);
}
inline std::optional<std::vector<Square>> clearedIfAny(const PlayedStep& step) {
  return step.cleared.empty() ? std::nullopt : std::optional(step.cleared);
}

template <>
inline constexpr auto shape<PlayedStep> =
    record<PlayedStep>("Step", field("landing", &PlayedStep::landing),
                       field("from", &PlayedStep::from), field("to", &PlayedStep::to),
                       field("broken", &PlayedStep::broken), field("cost", &PlayedStep::cost),
                       optionalField("legs", legsIfBent), optionalField("cleared", clearedIfAny));

/// A solution, with the steps of a sliding stone worked out for drawing.
struct Answer {
  Solution routes;
  std::vector<PlayedStep> steps{};
};

Result<Answer> answerTo(const Puzzle& puzzle, const Effort& effort);

template <>
inline constexpr auto shape<Answer> =
    record<Answer>("Answer", field("routes", &Answer::routes), field("steps", &Answer::steps));

}  // namespace cornice::js
