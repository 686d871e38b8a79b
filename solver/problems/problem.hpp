#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "../board/puzzle.hpp"

namespace cornice {

/// A grid problem of some judge: how its input is laid out, what it promises, and what is printed.
/// It comes from `readProblem`.
struct Problem {
  std::string name{};
  /// The address of its statement, or empty.
  std::string link{};
  /// The description that it was read from.
  std::string text{};

  // Internal, from here on. docs/problems.md describes each field.

  enum class Cases : std::uint8_t { one, counted, untilZeros, untilEnd };
  enum class Border : std::uint8_t { any, walls, wallsButGoal };
  struct Range {
    int least = 0;
    int most = 0;
  };

  /// Other than terrain, they bring their contest's trial boards and known mistakes.
  Rules rules = Rules::terrain;
  bool isOnPoj = false;
  Cases cases = Cases::one;
  int mostCases = 1;
  std::vector<std::string> input{};
  int origin = 1;
  Range height{};
  Range width{};
  Border border = Border::any;
  std::string open{};
  std::string wall{};
  /// For the costs 2 to 9.
  std::array<std::string, 8> rough{};
  std::string keys{};
  std::string doors{};
  std::string portals{};
  std::string start{};
  std::string goal{};
  bool hasAnyGoals = false;
  Diagonals diagonals = Diagonals::none;
  bool hasOneShortestRoute = false;
  /// Each has line ends between its lines. Without `noRoute`, a route is promised.
  std::string answer{};
  std::optional<std::string> noRoute{};
  std::string sample{};
};

}  // namespace cornice
