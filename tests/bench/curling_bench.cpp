// The curling search beside the textbook's. Run it from the root of the checkout.

#include <chrono>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "board/limits.hpp"
#include "board/scatter.hpp"
#include "measure.hpp"
#include "rule_sets/curling/search.hpp"
#include "support/legal.hpp"
#include "support/words.hpp"

namespace cornice::bench {
namespace {

/// What contestants write: depth first over an array, a square at a time, cut off at the best
/// answer so far.
class Textbook {
 public:
  explicit Textbook(const Board& board) : start_(board.start) {
    for (int y = -1; y <= board.height(); ++y) {
      for (int x = -1; x <= board.width(); ++x) {
        at(x, y) = !board.contains({x, y}) ? outside : board.isWall({x, y}) ? block : open;
      }
    }
    at(board.goal.x, board.goal.y) = goal;
  }

  int solve() {
    best_ = contestThrowLimit + 1;
    search(start_.x, start_.y, 1);
    return best_ > contestThrowLimit ? -1 : best_;
  }

 private:
  enum Cell : std::uint8_t { open, block, goal, outside };

  Cell& at(int x, int y) { return cells_[y + 1][x + 1]; }

  void search(int x, int y, int throws) {
    constexpr int dx[]{-1, 0, 1, 0};
    constexpr int dy[]{0, -1, 0, 1};
    for (int way = 0; way < 4 && throws < best_; ++way) {
      int toX = x + dx[way];
      int toY = y + dy[way];
      if (at(toX, toY) == block) continue;
      while (at(toX, toY) == open) {
        toX += dx[way];
        toY += dy[way];
      }
      if (at(toX, toY) == goal) best_ = throws;
      if (at(toX, toY) != block || throws + 1 >= best_) continue;
      at(toX, toY) = open;
      search(toX - dx[way], toY - dy[way], throws + 1);
      at(toX, toY) = block;
    }
  }

  Cell cells_[22][22]{};
  Square start_;
  int best_ = 0;
};

struct Case {
  Board board;
  int answer = 0;
  /// The board's line in the file of answers.
  std::string known{};
};

std::vector<Case> load(const std::string& name) {
  std::ifstream input("tests/bench/boards/" + name + ".in");
  std::ifstream answers("tests/bench/boards/" + name + ".ans");
  std::vector<Case> cases;
  for (int width = 0, height = 0; input >> width >> height && width > 0;) {
    Case next{Board(width, height)};
    for (int at = 0, cell = 0; at < width * height && input >> cell; ++at) {
      const Square square{at % width, at / width};
      next.board.setWall(square, cell == 1);
      if (cell == 2) next.board.start = square;
      if (cell == 3) next.board.goal = square;
    }
    std::getline(answers, next.known);
    std::istringstream(next.known) >> next.answer;
    cases.push_back(next);
  }
  requireRight(!cases.empty(), "no boards in " + name + "; run from the root of the checkout");
  return cases;
}

/// Any contest size up to `maxSide`, with up to half the squares blocked. With a tenth as many
/// boards, the processor learns every branch by heart, and the textbook seems five times as quick.
std::vector<Case> ordinary(int maxSide) {
  Random random(3009);
  std::vector<Case> cases(20000);
  for (auto& [board, answer, known] : cases) {
    const int width = random.between(2, maxSide);
    const int height = random.between(1, maxSide);
    board = scatteredBoard(width, height, random.between(0, 50), random);
    answer = Textbook(board).solve();
  }
  return cases;
}

void check(const Case& one, std::optional<int> limit) {
  const Route route = curling::fewestThrows(one.board, limit);
  requireRight((route.outcome == Outcome::solved ? route.count : -1) == one.answer, "curling");
}

void race(const std::string& work, const std::vector<Case>& cases) {
  std::vector<Textbook> arrays;
  arrays.reserve(cases.size());
  for (const Case& one : cases) arrays.emplace_back(one.board);
  const double ours = warmMilliseconds([&] {
    for (const Case& one : cases) check(one, contestThrowLimit);
  });
  const double peer = warmMilliseconds([&] {
    for (int at = 0; at < cases.size(); ++at) {
      requireRight(arrays[at].solve() == cases[at].answer, "textbook");
    }
  });
  report(work, ours, peer);
}

void proveDeep() {
  const std::vector<Case> cases = load("deep");
  double slowest = 0;
  int inTime = 0;
  for (const Case& one : cases) {
    const double took = milliseconds(3, [&] { check(one, std::nullopt); });
    slowest = std::max(slowest, took);
    inTime += took <= 1000;
  }
  report(words("Curling, deep: the slowest (", inTime, " of ", cases.size(), " within 1 s)"),
         slowest, 0);
}

struct Attempt {
  Route route;
  double took = 0;
};

/// Each line of hard.ans is a family, a tab, and "impossible", "open" or "at most" some throws.
Attempt attempt(const Case& one, std::chrono::seconds patience, bool anyRouteWillDo) {
  const auto end = std::chrono::steady_clock::now() + patience;
  const Effort effort{.keepGoing = [&](const Progress& progress) {
    return std::chrono::steady_clock::now() < end && !(anyRouteWillDo && progress.best);
  }};
  Route route;
  const double took =
      milliseconds(1, [&] { route = curling::fewestThrows(one.board, std::nullopt, effort); });
  bool right = test::isLegal({.rules = Rules::curling, .board = one.board}, route);
  if (one.known.ends_with("impossible")) right &= route.moves.empty();
  if (one.known.contains("at most")) {
    const int most = std::stoi(one.known.substr(one.known.rfind(' ')));
    right &= route.outcome != Outcome::impossible && std::max(route.count, route.atLeast) <= most;
  }
  requireRight(right, "hard");
  return {route, took};
}

void decideHard() {
  const std::vector<Case> cases = load("hard");
  double slowest = 0;
  int decided = 0;
  for (const Case& one : cases) {
    const auto [route, took] = attempt(one, std::chrono::seconds(1), true);
    if (took > 1000 || (route.outcome == Outcome::stopped && route.moves.empty())) continue;
    ++decided;
    slowest = std::max(slowest, took);
  }
  report(words("Curling, hard: a route or a proof of none, the slowest of the ", decided, " of ",
               cases.size(), " within 1 s"),
         slowest, 0);
}

void proveHard() {
  double slowest = 0;
  int boards = 0;
  int proved = 0;
  for (const Case& one : load("hard")) {
    if (!one.known.contains("at most")) continue;
    ++boards;
    const auto [route, took] = attempt(one, std::chrono::seconds(10), false);
    if (took > 10'000 || route.outcome != Outcome::solved) continue;
    ++proved;
    slowest = std::max(slowest, took);
  }
  report(words("Curling, hard: the optimum proved, the slowest of the ", proved, " of ", boards,
               " within 10 s"),
         slowest, 0);
}

}  // namespace
}  // namespace cornice::bench

int main() {
  using namespace cornice::bench;
  race("Curling, contest-hard: 200 boards", load("contest-hard"));
  race("Curling, 20,000 ordinary boards up to 20 x 20", ordinary(20));
  race("Curling, 20,000 small boards up to 8 x 8", ordinary(8));
  proveDeep();
  decideHard();
  proveHard();
}
