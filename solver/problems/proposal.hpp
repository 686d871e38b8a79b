#pragma once

// From a statement's sample to a description. Every way of reading the sample is tried, and a
// setting is proposed only if all the ways that give the sample's output agree on it.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/error.hpp"
#include "board/puzzle.hpp"

namespace cornice::problems {

/// One plain choice:
///
///   cases, diagonals, origin, border, height, width, answer, no-route, name   as in a description
///   sides       height width, width height, side, none
///   grid        joined, spaced
///   places      grid (symbols or corners), before, after (coordinates, around the grid)
///   order       row column, column row
///   symbol X    open, wall, start, goal, cost-2 to cost-9, keys, doors, portals
///   wall, open  a symbol that the sample lacks
///   promised    yes, no: whether there is always a route
struct Setting {
  std::string key;
  /// Empty while it has to be asked.
  std::string value;
};

using Settings = std::vector<Setting>;

struct Proposal {
  Settings settings{};
  /// The sample's boards and their output, in one of the ways that are left.
  std::vector<Puzzle> puzzles{};
  std::string output{};
  bool matches = false;
  /// Once nothing is left to ask, and it is sound.
  std::optional<std::string> description{};
  /// Why there is no board, or no description.
  std::optional<Message> trouble{};
};

/// `chosen` are what the person has said.
Proposal propose(std::string_view input, std::string_view output, const Settings& chosen);

}  // namespace cornice::problems
