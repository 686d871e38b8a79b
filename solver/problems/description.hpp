#pragma once

// Reading a problem's description, and asking about its fields.

#include <span>
#include <string_view>
#include <vector>

#include "board/error.hpp"
#include "problems/problem.hpp"

namespace cornice::problems {

inline constexpr int mostDescriptionBytes = 16 << 10;
/// A hunt makes many boards of the largest size.
inline constexpr int mostProblemSide = 1000;
inline constexpr int mostCasesTried = 100;

/// An error has its line.
Result<Problem> parseDescription(std::string_view text);

struct Shipped {
  std::string_view name;
  std::string_view text;
};

/// The files of `shipped/`, by name.
std::span<const Shipped> shippedProblems();

/// Whether its input has that placeholder, such as "{side}".
bool inputHas(const Problem& problem, std::string_view placeholder);

inline bool hasCoordinates(const Problem& problem) { return inputHas(problem, "{start.row}"); }

/// The route goes from the top left to the bottom right.
inline bool usesCorners(const Problem& problem) {
  return problem.start.empty() && !hasCoordinates(problem);
}

bool hasRoughGround(const Problem& problem);

/// What the statement allows, and Cornice cannot try.
std::vector<Message> caveatsOf(const Problem& problem);

}  // namespace cornice::problems
