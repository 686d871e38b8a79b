#include "rule_sets/curling/bounded/beam.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "rule_sets/curling/bounded/board_state.hpp"

namespace cornice::curling {
namespace {

/// A position in the tree of kept throws.
struct Node {
  int parent = 0;
  Spot stone{};
  Spot gap{};
  Direction heading{};
  std::uint32_t gapsHash = 0;
};

struct Candidate {
  /// The bound, then the hash, so that equal positions sort together.
  std::uint64_t rank;
  Node node;

  std::tuple<int, Direction> place() const { return {node.parent, node.heading}; }
};

/// Takes the game from one node to another of the same depth, by way of their common ancestor.
void moveAcross(BoardState& state, const std::vector<Node>& tree, int from, int to,
                std::vector<Spot>& gaps) {
  for (; from != to; from = tree[from].parent, to = tree[to].parent) {
    state.restore(tree[from].gap);
    gaps.push_back(tree[to].gap);
  }
  for (; !gaps.empty(); gaps.pop_back()) state.breakBlock(gaps.back());
}

void keepBest(std::vector<Candidate>& candidates, int width) {
  std::ranges::sort(candidates, {},
                    [](const Candidate& it) { return std::pair(it.rank, it.place()); });
  const auto repeats = std::ranges::unique(candidates, {}, &Candidate::rank);
  candidates.resize(std::min<std::size_t>(repeats.begin() - candidates.begin(), width));
  // In the tree's order, neighbours share most of their throws.
  std::ranges::sort(candidates, {}, &Candidate::place);
}

Moves movesTo(const std::vector<Node>& tree, int node, Direction last) {
  Moves moves{last};
  for (; node != 0; node = tree[node].parent) moves.push_back(tree[node].heading);
  std::ranges::reverse(moves);
  return moves;
}

}  // namespace

Moves beamRoute(const Board& board, const Bound& bound, int limit, int width,
                std::size_t memoryBytes, Meter& meter) {
  const std::size_t bytesPerLane = limit * sizeof(Node) + 4 * sizeof(Candidate);
  width = static_cast<int>(std::min<std::size_t>(width, memoryBytes / bytesPerLane));
  if (width == 0) return {};
  std::vector<Node> tree;
  std::vector<Candidate> candidates;
  std::vector<Spot> scratch;
  tree.reserve(width * limit);
  candidates.reserve(4 * width);
  tree.push_back({.stone = board.start});

  BoardState state{Rink(board), bound};
  for (int depth = 0, first = 0, at = 0;; ++depth) {
    std::optional<Direction> win;
    candidates.clear();
    for (int node = first; node < tree.size(); ++node) {
      if (!meter.countPosition(depth) || !meter.spend(4)) return {};
      moveAcross(state, tree, at, node, scratch);
      at = node;
      state.rink.forEachThrow(
          tree[at].stone, [&](Direction heading) { win = heading; },
          [&](Direction heading, Square stone, Square block) {
            const int needed = state.throwsVia(heading, stone);
            if (depth + needed > limit) return;
            const std::uint32_t gapsHash = tree[at].gapsHash + gapHash(block);
            const std::uint32_t hash = gapsHash + stoneHash(stone);
            const std::uint64_t score = needed + bound.across(stone, heading);
            candidates.push_back({score << 32 | hash, {at, stone, block, heading, gapsHash}});
          });
      if (win) return movesTo(tree, at, *win);
    }
    if (candidates.empty()) return {};
    keepBest(candidates, width);
    first = static_cast<int>(tree.size());
    for (const Candidate& kept : candidates) tree.push_back(kept.node);
    moveAcross(state, tree, at, tree[first].parent, scratch);
    at = first;
    state.breakBlock(tree[at].gap);
  }
}

}  // namespace cornice::curling
