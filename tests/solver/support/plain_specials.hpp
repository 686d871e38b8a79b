#pragma once

// The plain twin of terrain, and of ice with special squares. It plays on rows of symbols, and
// takes nothing from the library's rules.

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>

#include "support/special_boards.hpp"

namespace cornice::test {

class PlainGame {
 public:
  struct State {
    int x;
    int y;
    std::set<char> keys{};
    std::set<std::pair<int, int>> gems{};

    auto operator<=>(const State&) const = default;
  };

  struct Tally {
    int cost;
    int routes;
  };

  explicit PlainGame(const Puzzle& puzzle) : puzzle_(puzzle), rows_(rowsOf(puzzle.board)) {}

  State start() const { return {puzzle_.board.start.x, puzzle_.board.start.y}; }

  bool hasWon(const State& state) const {
    return at(state.x, state.y) == 'E' && std::ssize(state.gems) == std::ranges::count(rows_, '*');
  }

  /// Makes the move and gives its cost, unless it is not allowed or never ends.
  std::optional<int> move(State& state, int way) const {
    constexpr int across[]{-1, 0, 1, 0, -1, 1, 1, -1};
    constexpr int down[]{0, -1, 0, 1, -1, -1, 1, 1};
    const bool onIce = puzzle_.rules == Rules::ice;
    if (way >= 4 && (onIce || puzzle_.diagonals == Diagonals::none)) return std::nullopt;
    if (!isFree(state, across[way], down[way])) return std::nullopt;
    if (onIce) {
      std::set<std::pair<State, int>> seen;
      while (isFree(state, across[way], down[way])) {
        if (!seen.emplace(state, way).second) return std::nullopt;
        const char entered = enter(state, across[way], down[way]);
        if (hasWon(state) || isRough(entered)) break;
        if (arrows.contains(entered)) way = static_cast<int>(arrows.find(entered));
      }
      return 1;
    }
    const char left = at(state.x, state.y);
    if (arrows.contains(left) && arrows.find(left) != way) return std::nullopt;
    const bool octile = puzzle_.diagonals == Diagonals::octile;
    if (octile && !(isFree(state, across[way], 0) && isFree(state, 0, down[way]))) {
      return std::nullopt;
    }
    const char entered = enter(state, across[way], down[way]);
    return (isRough(entered) ? entered - '0' : 1) * (!octile ? 1 : way < 4 ? 10 : 14);
  }

  /// Every state that play can reach, going on past a win or not.
  std::map<State, Tally> explore(bool pastWins) const {
    std::map<State, Tally> known{{start(), {0, 1}}};
    std::set<std::pair<int, State>> waiting{{0, start()}};
    while (!waiting.empty()) {
      const auto [cost, state] = waiting.extract(waiting.begin()).value();
      if (known[state].cost < cost || (hasWon(state) && !pastWins)) continue;
      for (int way = 0; way < 8; ++way) {
        State next = state;
        const std::optional<int> more = move(next, way);
        if (!more) continue;
        Tally& tally = known.try_emplace(next, Tally{1 << 30, 0}).first->second;
        if (cost + *more < tally.cost) tally = {cost + *more, 0};
        if (cost + *more > tally.cost) continue;
        tally.routes = std::min(tally.routes + known[state].routes, 1000);
        waiting.emplace(tally.cost, next);
      }
    }
    return known;
  }

  /// All 0 where there is no route.
  Tally best() const {
    Tally best{0, 0};
    for (const auto& [state, tally] : explore(false)) {
      if (!hasWon(state) || (best.routes > 0 && tally.cost > best.cost)) continue;
      best = {tally.cost,
              std::min(tally.routes + (tally.cost == best.cost ? best.routes : 0), 1000)};
    }
    return best;
  }

  /// What the moves cost, if they win with the last and no sooner.
  std::optional<int> costOfWin(const Moves& moves) const {
    State state = start();
    int cost = 0;
    for (const Direction heading : moves) {
      const auto more = hasWon(state) ? std::nullopt : move(state, static_cast<int>(heading));
      if (!more) return std::nullopt;
      cost += *more;
    }
    return hasWon(state) ? std::optional(cost) : std::nullopt;
  }

 private:
  static constexpr std::string_view arrows = "<^>v";

  static bool isRough(char symbol) { return symbol >= '2' && symbol <= '9'; }

  int stride() const { return puzzle_.board.width() + 1; }

  char at(int x, int y) const {
    return puzzle_.board.contains({x, y}) ? rows_[y * stride() + x] : '#';
  }

  bool isFree(const State& state, int dx, int dy) const {
    const char symbol = at(state.x + dx, state.y + dy);
    if (symbol >= 'A' && symbol <= 'D') return state.keys.contains(symbol - 'A' + 'a');
    return symbol != '#';
  }

  char enter(State& state, int dx, int dy) const {
    const char symbol = at(state.x += dx, state.y += dy);
    if (symbol >= 'a' && symbol <= 'd') state.keys.insert(symbol);
    if (symbol == '*') state.gems.emplace(state.x, state.y);
    if (symbol >= 'W' && symbol <= 'Z') {
      const auto twin = static_cast<int>(rows_.find(symbol) + rows_.rfind(symbol)) -
                        (state.y * stride() + state.x);
      std::tie(state.x, state.y) = std::pair(twin % stride(), twin / stride());
    }
    return symbol;
  }

  Puzzle puzzle_;
  std::string rows_;
};

}  // namespace cornice::test
