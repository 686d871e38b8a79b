#include "textbook/explorer.hpp"

#include <algorithm>
#include <limits>
#include <ranges>
#include <utility>

#include "board/squares.hpp"

namespace cornice::textbook {
namespace {

constexpr int noLimit = std::numeric_limits<int>::max();

bool improves(const Entry& next, const Entry& known, Revisit revisit) {
  if (revisit == Revisit::ifCheaper) return next.cost < known.cost;
  return revisit == Revisit::ifCloser && next.moves < known.moves;
}

}  // namespace

Explorer::Explorer(const RuleSet& rules, const Puzzle& puzzle, const Search& search, int mostEvents)
    : board_(puzzle.board),
      limit_(rules.defaultLimit ? puzzle.maxThrows.value_or(noLimit) : noLimit),
      mostEvents_(mostEvents),
      positions_(rules, puzzle),
      estimates_(estimatesOf(rules, puzzle, search)),
      headings_(headingsOf(rules, puzzle, search)) {}

Revisit Explorer::revisitWithinLimit() const {
  return limit_ == noLimit ? Revisit::never : Revisit::ifCloser;
}

int Explorer::begin() {
  positions_.forget();
  reached_ = 1;
  return addRoot({.square = indexOf(board_, board_.start)});
}

std::vector<int> Explorer::beginAtGoal() {
  std::vector<int> roots;
  for (const Held held : positions_.winningHolds()) {
    roots.push_back(
        addRoot({.square = indexOf(board_, board_.goal), .held = held, .backward = true}));
  }
  return roots;
}

std::optional<int> Explorer::tryMove(int from, Direction way, Revisit revisit) {
  if (figures_.moves) return std::nullopt;
  const Step step = positions_.step(from, way);
  if (step.landing == Landing::fallsOff) note(Act::fallsOff, from, way);
  if (step.landing != Landing::rests && step.landing != Landing::arrives) return std::nullopt;
  return reach(positions_.after(from, way, step), revisit);
}

std::optional<int> Explorer::tryMoveBack(int to, Direction way, bool tookItem) {
  if (figures_.moves) return std::nullopt;
  const std::optional<Entry> next = positions_.before(to, way, tookItem);
  return next ? reach(*next, Revisit::never) : std::nullopt;
}

std::optional<int> Explorer::reach(const Entry& next, Revisit revisit) {
  const std::optional<int> known = positions_.find(next);
  if (!known) {
    ++reached_;
  } else if (positions_[*known].backward != next.backward) {
    join(next, *known);
    return std::nullopt;
  } else if (improves(next, positions_[*known], revisit)) {
    positions_.entries()[*known].replacedBy = static_cast<int>(positions_.entries().size());
  } else {
    note(Act::seen, next.parent, next.way, next.square);
    return std::nullopt;
  }
  note(known ? Act::improves : Act::adds, next.parent, next.way, next.square);
  return add(next);
}

void Explorer::note(Act act, int entry, Direction way, int target) {
  events_.push_back({act, way, target, entry});
  if (joins(act)) figures_.largestFrontier = std::max(figures_.largestFrontier, ++waiting_);
  if (leaves(act)) {
    --waiting_;
    positions_.entries()[entry].leaves = steps();
  }
  if (expands(act)) ++figures_.expanded;
  if (act == Act::arrives) {
    figures_.moves = positions_.movesTo(entry);
    figures_.cost = positions_[entry].cost;
  }
}

Recording Explorer::finish(const std::vector<int>& frontier) && {
  figures_.capped = !figures_.moves && isFull();
  if (goesOn()) note(Act::fails, 0);
  const int length = steps();
  for (const int entry : frontier) note(Act::remains, entry);
  return {std::move(positions_.entries()), std::move(events_), length, std::move(figures_)};
}

int Explorer::add(Entry entry) {
  if (!estimates_.empty()) entry.estimate = estimates_[entry.square];
  return positions_.add(entry);
}

int Explorer::addRoot(const Entry& root) {
  const int at = add(root);
  note(Act::begins, at);
  return at;
}

void Explorer::join(const Entry& next, int met) {
  note(Act::meets, next.parent, next.way, next.square);
  Moves outward = positions_.movesTo(next.parent);
  outward.push_back(next.way);
  Moves inward = positions_.movesTo(met);
  if (next.backward) std::swap(outward, inward);
  for (const Direction move : std::views::reverse(inward)) outward.push_back(opposite(move));
  figures_.moves = std::move(outward);
  figures_.cost = next.cost + positions_[met].cost;
}

}  // namespace cornice::textbook
