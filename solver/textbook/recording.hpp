#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "board/route.hpp"
#include "board/step.hpp"

namespace cornice::textbook {

/// In place of an entry or a square.
inline constexpr int none = -1;

/// One way of reaching a position. Entries are numbered in the order in which they are made.
struct Entry {
  /// By `indexOf`, as is `broken`.
  int square = none;
  int parent = none;
  /// The last move, and the block that it broke.
  Direction way = Direction::west;
  int broken = none;
  Held held = 0;
  int moves = 0;
  /// The cost so far, and the estimate of the cost to come: g and h.
  int cost = 0;
  int estimate = 0;
  /// Made by the half of a bidirectional search that begins at the goal.
  bool backward = false;
  /// The number of the event, from 1, that takes it out of the frontier.
  int leaves = 0;
  /// The entry that reached the same position by a better way.
  int replacedBy = none;
};

/// The page has a sentence and a line of pseudocode for each.
enum class Act : std::uint8_t {
  // The newest entry joins the frontier.
  begins,
  adds,
  improves,
  // The event's entry leaves it.
  takes,
  outdated,
  atLimit,
  backtracks,
  arrives,
  remains,  ///< After the search's end, so that what is left has its order too.
  // The frontier stays as it is.
  enters,
  seen,
  fallsOff,
  meets,
  fails,
};

constexpr std::string_view nameOfAct(Act act) {
  constexpr std::array<std::string_view, 14> names{
      "begins",  "adds",    "improves", "takes", "outdated", "atLimit", "backtracks",
      "arrives", "remains", "enters",   "seen",  "fallsOff", "meets",   "fails"};
  return names[static_cast<int>(act)];
}

constexpr bool joins(Act act) { return act <= Act::improves; }
constexpr bool leaves(Act act) { return act >= Act::takes && act <= Act::remains; }
constexpr bool expands(Act act) { return act == Act::takes || act == Act::enters; }

struct Event {
  Act act;
  /// Where a move is tried: its heading, and the square on which it ends.
  Direction way;
  int target;
  /// The position in hand.
  int entry;
};

struct Figures {
  int expanded = 0;
  int largestFrontier = 0;
  std::optional<Moves> moves{};
  std::optional<int> cost{};
  /// The search was cut short.
  bool capped = false;
};

/// All that a search did. At any moment the frontier holds the entries that have joined and not yet
/// left, and its order is the order in which they leave.
struct Recording {
  std::vector<Entry> entries{};
  std::vector<Event> events{};
  /// The events before the first that `remains`.
  int length = 0;
  Figures figures{};
};

}  // namespace cornice::textbook
