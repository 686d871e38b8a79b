#pragma once

// The right answer to a problem's board, and what a program's answer is worth.

#include <optional>
#include <string>
#include <string_view>

#include "board/route.hpp"
#include "problems/problem.hpp"

namespace cornice::problems {

/// In place of a cost.
inline constexpr int noRouteCost = -1;

/// As the problem prints it, without the last line end. The search was not stopped.
std::string answerText(const Problem& problem, const Puzzle& puzzle, const Solution& solution);

/// One answer of a program's.
struct Printed {
  std::string_view text;
  bool isRight = false;
  /// The cost that it claims, or `noRouteCost`. For a bare "Yes", 1.
  int cost = noRouteCost;
  /// The route that it gives, as far as its squares are neighbours.
  std::optional<Moves> moves{};
};

/// Removes the answer for that puzzle from the start of `output`. Any shortest route is right.
/// Empty if the output does not begin with an answer.
std::optional<Printed> takeAnswer(const Problem& problem, const Puzzle& puzzle,
                                  std::string_view expected, std::string_view& output);

}  // namespace cornice::problems
