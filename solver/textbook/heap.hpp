#pragma once

#include <algorithm>
#include <functional>
#include <queue>
#include <tuple>
#include <vector>

#include "textbook/explorer.hpp"

namespace cornice::textbook {

/// The frontier of a best-first search, as entries' numbers.
class Heap {
 public:
  Heap(const Explorer& explorer, const Search& search) : explorer_(explorer), search_(search) {}

  bool isEmpty() const { return keys_.empty(); }

  void put(int at) {
    const Entry& entry = explorer_[at];
    const Ties ties = search_.options.ties.value_or(Ties::nearest);
    const int nearness = ties == Ties::nearest ? entry.estimate : 0;
    keys_.emplace(search_.priorityOf(entry), nearness, ties == Ties::oldest ? at : -at, at);
  }

  /// The first entry, or the one that a student picked in its place.
  int take() {
    const auto pick = std::ranges::find(search_.picks, explorer_.steps(), &Pick::step);
    const bool picked = pick != search_.picks.end() && removeTied(pick->entry);
    return picked ? pick->entry : pop();
  }

  /// Empties it, in order.
  std::vector<int> drain() {
    std::vector<int> entries(keys_.size());
    std::ranges::generate(entries, [&] { return pop(); });
    return entries;
  }

 private:
  /// Three numbers that order the entry, and then its own.
  using Key = std::tuple<int, int, int, int>;

  int first() const { return std::get<3>(keys_.top()); }

  int pop() {
    const int at = first();
    keys_.pop();
    return at;
  }

  /// Only if it ties with the first entry.
  bool removeTied(int wanted) {
    const Entry& leader = explorer_[first()];
    std::vector<int> tied;
    while (!isEmpty() && search_.leavesOpen(leader, explorer_[first()])) tied.push_back(pop());
    const bool found = std::erase(tied, wanted) > 0;
    for (const int at : tied) put(at);
    return found;
  }

  const Explorer& explorer_;
  const Search& search_;
  std::priority_queue<Key, std::vector<Key>, std::greater<>> keys_;
};

}  // namespace cornice::textbook
