#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <vector>

#include "board/board.hpp"
#include "board/route.hpp"
#include "judge/verdict.hpp"
#include "play/replay.hpp"
#include "support/phrase.hpp"

namespace cornice::judge {

/// What a wrong program makes of a board.
struct Attempt {
  /// The board as the program sees it.
  Board board{};
  /// What it prints. The moves need not be legal, nor agree with the counts.
  Solution solution{};
  /// Where the moves alone would not show them, the steps as the program plays them.
  std::vector<PlayedStep> steps{};
};

/// A plain solver with a flaw.
struct FlawedSolver {
  std::function<Attempt(const Board&)> program;
  /// Its answer can depend on the boards before.
  bool remembers = false;
  /// No board that a contest may set can show the flaw.
  bool harmlessInContest = false;
  /// It would be right if the input gave each height before its width.
  bool swapsSides = false;

  /// Takes a file's boards in turn. A copy carries on from the same point.
  Attempt attempt(const Board& board) { return program(board); }
};

struct MistakePhrases {
  Phrase<0> title;
  Phrase<0> cause;
  Phrase<0> fix;
};

/// A mistake, and the ways in which programs have it.
struct Family {
  MistakePhrases phrases;
  std::vector<FlawedSolver> solvers;

  /// In English.
  Mistake mistake() const {
    return {phrases.title.pattern, phrases.cause.pattern, phrases.fix.pattern};
  }
};

using Catalogue = std::vector<Family>;

/// The order in which a program tries the directions.
using Order = std::array<Direction, 4>;

inline std::vector<Order> everyOrder() {
  std::vector<Order> orders{directions};
  for (Order order = directions; std::ranges::next_permutation(order).found;)
    orders.push_back(order);
  return orders;
}

/// Each of `kinds` with each of `values` in one of its fields.
template <typename Flaws, typename Value>
std::vector<Flaws> varied(const std::vector<Flaws>& kinds, Value Flaws::* field,
                          const std::vector<std::type_identity_t<Value>>& values) {
  std::vector<Flaws> all;
  for (Flaws flaws : kinds) {
    for (const Value& value : values) {
      flaws.*field = value;
      all.push_back(flaws);
    }
  }
  return all;
}

template <typename Flaws>
std::vector<Flaws> operator+(std::vector<Flaws> first, const std::vector<Flaws>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace cornice::judge
