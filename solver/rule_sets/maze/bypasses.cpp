// Take a tree of shortest routes from the start that holds the route in question. Each square hangs
// from some square of that route, whose place on it is the square's branch. With the route's square
// i closed, the earlier branches keep their distances from the start, and the later ones their
// distances to the goal. So a bypass steps into a later branch either from an earlier one, or from
// branch i itself, whose distances alone must be found again. No square is in two branches, so all
// those searches together pass over the board once.

#include "rule_sets/maze/bypasses.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

#include "board/squares.hpp"

namespace cornice::maze {
namespace {

constexpr int noBranch = -1;

/// The fewest moves first, and then a number.
using Heap =
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>>;

class BypassSearch {
 public:
  BypassSearch(const Board& board, const std::vector<int>& there, const std::vector<int>& back,
               Meter& meter)
      : board_(board), there_(there), back_(back), meter_(meter) {}

  std::vector<Bypass> run() {
    std::vector<Bypass> found = shortestRoute();
    growBranches(found);
    again_.assign(areaOf(board_), noRoute);
    // The steps from an earlier branch, as the moves of the whole bypass and the branch entered.
    Heap leaps;
    for (int branch = 0; branch < std::ssize(found) && !meter_.stopped(); ++branch) {
      while (!leaps.empty() && leaps.top().second <= branch) leaps.pop();
      found[branch].moves = std::min(leaps.empty() ? noRoute : leaps.top().first, through(branch));
      forEachStepFrom(branch, [&](int from, int to) {
        if (branches_[to] > branch + 1) leaps.emplace(there_[from] + 1 + back_[to], branches_[to]);
      });
    }
    return found;
  }

 private:
  void forEachNeighbour(int at, const auto& visit) {
    meter_.spend(1);
    const Square square = squareAt(board_, at);
    for (const Direction heading : directions) {
      if (board_.isOpen(square + heading)) visit(indexOf(board_, square + heading));
    }
  }

  void forEachStepFrom(int branch, const auto& visit) {
    for (int member = firsts_[branch]; member < firsts_[branch + 1]; ++member) {
      if (meter_.stopped()) return;
      forEachNeighbour(members_[member], [&](int to) { visit(members_[member], to); });
    }
  }

  std::vector<Bypass> shortestRoute() {
    std::vector<Bypass> route{{board_.start}};
    for (int at = indexOf(board_, board_.start); back_[at] > 0 && !meter_.stopped();) {
      forEachNeighbour(at, [&, left = back_[at] - 1](int next) {
        if (back_[next] == left) at = next;
      });
      route.push_back({squareAt(board_, at)});
    }
    return route;
  }

  /// Each branch takes the squares that it leads to by shortest routes, and that are still free.
  void growBranches(const std::vector<Bypass>& route) {
    branches_.assign(areaOf(board_), noBranch);
    for (int branch = 0; branch < std::ssize(route); ++branch) {
      branches_[indexOf(board_, route[branch].square)] = branch;
    }
    for (int branch = 0; branch < std::ssize(route); ++branch) {
      firsts_.push_back(static_cast<int>(members_.size()));
      members_.push_back(indexOf(board_, route[branch].square));
      for (int member = firsts_.back(); member < members_.size() && !meter_.stopped(); ++member) {
        forEachNeighbour(members_[member], [&, moves = there_[members_[member]] + 1](int next) {
          if (branches_[next] != noBranch || there_[next] != moves) return;
          branches_[next] = branch;
          members_.push_back(next);
        });
      }
    }
    firsts_.push_back(static_cast<int>(members_.size()));
  }

  /// The shortest bypass of the branch's first square that leads through the rest of the branch.
  int through(int branch) {
    const int closed = members_[firsts_[branch]];
    const auto reach = [&](int at, int moves) {
      if (at == closed || moves >= again_[at]) return;
      again_[at] = moves;
      waiting_.emplace(moves, at);
    };
    forEachStepFrom(branch, [&](int inside, int outside) {
      if (branches_[outside] < branch) reach(inside, there_[outside] + 1);
    });
    int best = noRoute;
    while (!waiting_.empty() && !meter_.stopped()) {
      const int moves = waiting_.top().first;
      const int at = waiting_.top().second;
      waiting_.pop();
      if (moves != again_[at]) continue;
      forEachNeighbour(at, [&](int next) {
        if (branches_[next] == branch) reach(next, moves + 1);
        if (branches_[next] > branch) best = std::min(best, moves + 1 + back_[next]);
      });
    }
    return best;
  }

  const Board& board_;
  const std::vector<int>& there_;
  const std::vector<int>& back_;
  Meter& meter_;
  /// For each square.
  std::vector<int> branches_;
  std::vector<int> again_;
  /// The squares, branch by branch, and where each branch begins among them.
  std::vector<int> members_;
  std::vector<int> firsts_;
  Heap waiting_;
};

}  // namespace

std::vector<Bypass> bypasses(const Board& board, const std::vector<int>& there,
                             const std::vector<int>& back, Meter& meter) {
  return BypassSearch(board, there, back, meter).run();
}

}  // namespace cornice::maze
