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

Explorer::Explorer(const RuleSet& rules, const Puzzle& puzzle, int mostEvents)
    : rules_(rules),
      puzzle_(puzzle),
      board_(puzzle.board),
      limit_(rules.defaultLimit ? puzzle.maxThrows.value_or(noLimit) : noLimit),
      mostEvents_(mostEvents),
      positions_(rules, puzzle) {}

Revisit Explorer::revisitWithinLimit() const {
  return limit_ == noLimit ? Revisit::never : Revisit::ifCloser;
}

void Explorer::useEstimates() {
  estimates_ = rules_.estimates ? rules_.estimates(puzzle_) : std::vector(areaOf(board_), 1);
  estimates_[indexOf(board_, board_.goal)] = 0;
}

int Explorer::begin() {
  positions_.forget();
  reached_ = 1;
  return addRoot(board_.start, false);
}

int Explorer::beginAtGoal() { return addRoot(board_.goal, true); }

std::optional<int> Explorer::tryMove(int from, Direction way, Revisit revisit) {
  if (figures_.moves) return std::nullopt;
  const Step step = positions_.step(from, way);
  if (step.landing == Landing::fallsOff) note(Act::fallsOff, from, way);
  if (step.landing != Landing::rests && step.landing != Landing::arrives) return std::nullopt;

  const Entry next{.square = indexOf(board_, step.to),
                   .parent = from,
                   .way = way,
                   .broken = step.broken ? indexOf(board_, *step.broken) : none,
                   .held = positions_[from].held | step.taken,
                   .moves = positions_[from].moves + 1,
                   .cost = positions_[from].cost + step.cost,
                   .backward = positions_[from].backward};
  const std::optional<int> known = positions_.find(next);
  if (!known) {
    ++reached_;
  } else if (positions_[*known].backward != next.backward) {
    join(from, way, *known);
    return std::nullopt;
  } else if (improves(next, positions_[*known], revisit)) {
    outdated_[*known] = true;
  } else {
    note(Act::seen, from, way, next.square);
    return std::nullopt;
  }
  note(known ? Act::improves : Act::adds, from, way, next.square);
  return add(next);
}

void Explorer::note(Act act, int entry, Direction way, int target) {
  events_.push_back({act, way, target, entry});
  if (joins(act)) figures_.largestFrontier = std::max(figures_.largestFrontier, ++waiting_);
  if (leaves(act)) {
    --waiting_;
    positions_.entries()[entry].leaves = static_cast<int>(events_.size());
  }
  if (expands(act)) ++figures_.expanded;
  if (act == Act::arrives) figures_.moves = positions_.movesTo(entry);
}

Recording Explorer::finish(const std::vector<int>& frontier) && {
  figures_.capped = !figures_.moves && isFull();
  if (goesOn()) note(Act::fails, 0);
  const auto length = static_cast<int>(events_.size());
  for (const int entry : frontier) note(Act::remains, entry);
  return {std::move(positions_.entries()), std::move(events_), length, std::move(figures_)};
}

int Explorer::add(Entry entry) {
  if (!estimates_.empty()) entry.estimate = estimates_[entry.square];
  outdated_.push_back(false);
  return positions_.add(entry);
}

int Explorer::addRoot(Square square, bool backward) {
  const int root = add({.square = indexOf(board_, square), .backward = backward});
  note(Act::begins, root);
  return root;
}

void Explorer::join(int from, Direction way, int met) {
  note(Act::meets, from, way, positions_[met].square);
  Moves outward = positions_.movesTo(from);
  outward.push_back(way);
  Moves inward = positions_.movesTo(met);
  if (positions_[from].backward) std::swap(outward, inward);
  for (const Direction move : std::views::reverse(inward)) outward.push_back(opposite(move));
  figures_.moves = std::move(outward);
}

}  // namespace cornice::textbook
