#pragma once

#include <optional>
#include <vector>

#include "textbook/search.hpp"

namespace cornice::textbook {

/// What can be said of a search on one puzzle that the search itself cannot know.
struct Review {
  /// On any board, its route would be a best one.
  bool exact = false;
  /// Otherwise the cost of a best route, if one was found.
  std::optional<int> best{};
  /// By `indexOf`, the squares whose estimate is more than it really costs from there.
  std::vector<int> tooHigh{};
  /// False if there were too many positions to be sure that there are no others.
  bool complete = true;
};

/// Whether the search finds a best route on every board of those rules.
bool isExact(const RuleSet& rules, const Search& search);

Review review(const RuleSet& rules, const Puzzle& puzzle, const Search& search);

}  // namespace cornice::textbook
