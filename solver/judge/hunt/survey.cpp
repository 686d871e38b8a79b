#include "judge/hunt/survey.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

#include "board/scatter.hpp"
#include "board/squares.hpp"
#include "judge/reshape.hpp"
#include "judge/trials.hpp"

namespace cornice::judge {
namespace {

CORNICE_PHRASE(withEvidence, "clue-evidence",
               "{clue} (Wrong on {wrong} of {such} such boards, and on none of {others} others.)");

/// Turned and mirrored, with the board itself.
constexpr std::size_t imagesOfABoard = 8;
constexpr int triesForABoard = 40;

/// How a new board comes about, in percent. The others are failing boards with a few changes.
constexpr int percentSeeded = 35;
constexpr int percentOfSeededAtLargest = 20;
constexpr int percentFromSmallest = 25;
constexpr int mostChanges = 3;
/// A seeded board is a little larger than the smallest failure, and has room for a turn.
constexpr int leastSideSeeded = 4;
constexpr int sidesSeeded = 6;
/// Larger boards take long to measure, and tell no more.
constexpr int mostSideSeeded = 40;

/// With fewer failing boards, or fewer passing ones that lack it, a trait may be a coincidence.
constexpr int leastFailures = 6;
constexpr int leastBoardsWithout = 12;
/// How many of the boards without a trait would have failed, if it made no difference.
constexpr int leastFailuresDue = 6;
constexpr int mostConditions = 2;
/// A second condition must account for this many in a hundred of the passes that the first leaves.
constexpr int leastPercentOfSecond = 67;

enum class Change : std::uint8_t {
  turn,
  pad,
  makeSquare,
  doubleLine,
  dropLine,
  swapMarkers,
  toggleWall,
  moveMarker,
};

Board imageOf(Board board, int image) {
  if ((image & 1) != 0) board = mirrored(board, &Square::x);
  if ((image & 2) != 0) board = mirrored(board, &Square::y);
  return (image & 4) != 0 ? flipped(board) : board;
}

}  // namespace

void Survey::add(const Trial& trial, Counts counts) {
  if (!trial.passed() && !trial.failed()) return;
  if (trial.failed()) failures_.push_back(samples_.size());
  samples_.push_back({trial.puzzles[0].board, trial.failed()});
  least_.assign(allTraits().size(), std::numeric_limits<int>::max());
  for (Sample& sample : samples_) {
    if (counts != counts_ || sample.measures.empty()) {
      sample.measures = measuresOf(contest_.puzzleOf(sample.board), counts);
    }
    for (std::size_t trait = 0; sample.failed && trait < least_.size(); ++trait) {
      least_[trait] = std::min(least_[trait], sample.measures[trait]);
    }
  }
  counts_ = counts;
}

bool Survey::isSuspect(std::size_t trait) const {
  return least_[trait] >= allTraits()[trait].leastTelling;
}

bool Survey::hasSuspects() const {
  for (std::size_t trait = 0; trait < least_.size(); ++trait) {
    if (isSuspect(trait)) return true;
  }
  return false;
}

Board Survey::changed(Board board) {
  const int border = contest_.border;
  const Axis axis = random_.percent(50) ? &Square::x : &Square::y;
  const int lines = sizeOf(board).*axis;
  const int side = std::max(board.width(), board.height()) + random_.below(2);
  const Square square = randomSquare(board, random_);
  Square& marker = random_.percent(50) ? board.start : board.goal;
  switch (static_cast<Change>(random_.below(static_cast<int>(Change::moveMarker) + 1))) {
    case Change::turn: return imageOf(board, random_.between(1, imagesOfABoard - 1));
    case Change::pad: return padded(board, random_.pick(directions), border);
    case Change::makeSquare: return paddedTo(board, {side, side}, border);
    case Change::doubleLine: return withLineTwice(board, axis, square.*axis);
    case Change::dropLine:
      return lines > 1 + 2 * border ? withoutLines(board, axis, square.*axis, 1, border) : board;
    case Change::swapMarkers: std::swap(board.start, board.goal); return board;
    case Change::toggleWall: board.setWall(square, board.isOpen(square)); return board;
    case Change::moveMarker: break;
  }
  board.setWall(marker, border > 0);
  marker = square;
  board.setWall(marker, false);
  return board;
}

Board Survey::anyBoard() {
  const Board& smallest = samples_[0].board;
  if (random_.percent(percentSeeded)) {
    const int near = std::max({smallest.width(), smallest.height(), leastSideSeeded}) +
                     random_.below(sidesSeeded);
    const int wanted =
        random_.percent(percentOfSeededAtLargest) ? std::max(near, mostSideSeeded) : near;
    const int side = std::clamp(wanted, contest_.leastSide(), contest_.mostSide);
    return trialPuzzle(contest_, side, random_).board;
  }
  Board board =
      random_.percent(percentFromSmallest) ? smallest : samples_[random_.pick(failures_)].board;
  for (int changes = random_.between(1, mostChanges); changes > 0; --changes)
    board = changed(board);
  return board;
}

bool Survey::isNew(const Board& board) const {
  return contest_.allows(board) &&
         std::ranges::find(samples_, board, &Sample::board) == samples_.end();
}

std::optional<std::size_t> Survey::nextSuspect() {
  for (std::size_t left = least_.size(); left > 0; --left) {
    lastSuspect_ = (lastSuspect_ + 1) % least_.size();
    if (isSuspect(lastSuspect_)) return lastSuspect_;
  }
  return std::nullopt;
}

std::optional<Board> Survey::nextBoard(bool onlyToClear) {
  if (++turn_ < imagesOfABoard) {
    const Board image = imageOf(samples_[0].board, turn_);
    return isNew(image) ? std::optional(image) : std::nullopt;
  }
  const std::optional<std::size_t> suspect =
      onlyToClear || turn_ % 2 == 0 ? nextSuspect() : std::nullopt;
  if (onlyToClear && !suspect) return std::nullopt;
  for (int tries = 0; tries < triesForABoard; ++tries) {
    Board board = anyBoard();
    if (!isNew(board)) continue;
    if (!suspect) return board;
    if (measuresOf(contest_.puzzleOf(board), counts_)[*suspect] < least_[*suspect]) return board;
  }
  return std::nullopt;
}

int Survey::passesExplainedBy(std::size_t trait, const Traits& earlier) const {
  return std::ranges::count_if(samples_, [&](const Sample& sample) {
    const auto lacks = [&](std::size_t any) { return sample.measures[any] < least_[any]; };
    return lacks(trait) && std::ranges::none_of(earlier, lacks);
  });
}

Survey::Explanation Survey::bestExplanation(const Traits& earlier) const {
  Explanation best;
  for (std::size_t trait = 0; trait < least_.size(); ++trait) {
    const int passes = isSuspect(trait) ? passesExplainedBy(trait, earlier) : 0;
    if (passes > best.passes) best = {trait, passes};
  }
  return best;
}

// Of suspects that go together, such as a long route and a large board, only the one that accounts
// for the most passing boards is named.
void Survey::sayWhen(std::vector<Message>& clues) const {
  const int failures = failures_.size();
  if (failures < leastFailures) return;

  Traits conditions;
  int unexplained = samples_.size() - failures;
  while (conditions.size() < mostConditions) {
    const auto [trait, passes] = bestExplanation(conditions);
    const int failuresDue = passes * failures / (failures + unexplained);
    if (passes < leastBoardsWithout || failuresDue < leastFailuresDue) break;
    if (!conditions.empty() && 100 * passes < leastPercentOfSecond * unexplained) break;
    conditions.push_back(trait);
    unexplained -= passes;
  }

  const int percentFailing = 100 * failures / (failures + unexplained);
  for (const std::size_t condition : conditions) {
    const Trait& trait = allTraits()[condition];
    if (percentFailing < trait.leastFailing) break;
    const int others = passesExplainedBy(condition, {});
    clues.push_back(say(withEvidence, trait.clue(least_[condition]), failures,
                        samples_.size() - others, others));
  }
}

}  // namespace cornice::judge
