#include "judge/hunt/survey.hpp"

#include <algorithm>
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
constexpr int leastFailures = 6;
constexpr int leastBoardsWithout = 12;
/// How many of the boards without a trait would have failed, if it made no difference.
constexpr int leastFailuresDue = 6;
constexpr int mostConditions = 2;

Board imageOf(Board board, int image) {
  if ((image & 1) != 0) board = mirrored(board, &Square::x);
  if ((image & 2) != 0) board = mirrored(board, &Square::y);
  return (image & 4) != 0 ? transposed(board) : board;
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
  switch (random_.below(8)) {
    case 0: return imageOf(board, random_.between(1, imagesOfABoard - 1));
    case 1: return padded(board, random_.pick(directions), border);
    case 2: return paddedTo(board, {side, side}, border);
    case 3: return withLineTwice(board, axis, square.*axis);
    case 4:
      return lines > 1 + 2 * border ? withoutLines(board, axis, square.*axis, 1, border) : board;
    case 5: std::swap(board.start, board.goal); return board;
    case 6: board.setWall(square, board.isOpen(square)); return board;
    default:
      board.setWall(marker, border > 0);
      board.setWall(marker = square, false);
      return board;
  }
}

Board Survey::anyBoard() {
  const Board& smallest = samples_[0].board;
  if (random_.percent(35)) {
    const int near = std::max({smallest.width(), smallest.height(), 4}) + random_.below(6);
    const int side = random_.percent(20) ? contest_.mostSide : std::min(near, contest_.mostSide);
    return trialPuzzle(contest_, side, random_).board;
  }
  Board board = random_.percent(25) ? smallest : samples_[random_.pick(failures_)].board;
  for (int changes = random_.between(1, 3); changes > 0; --changes) board = changed(board);
  return board;
}

std::optional<Board> Survey::nextBoard(bool onlyToClear) {
  const auto isNew = [&](const Board& board) {
    return contest_.allows(board) &&
           std::ranges::find(samples_, board, &Sample::board) == samples_.end();
  };
  if (++turn_ < imagesOfABoard) {
    const Board image = imageOf(samples_[0].board, turn_);
    return isNew(image) ? std::optional(image) : std::nullopt;
  }
  bool clearing = false;
  for (std::size_t left = least_.size(); (onlyToClear || turn_ % 2 == 0) && !clearing && left > 0;
       --left) {
    lastSuspect_ = (lastSuspect_ + 1) % least_.size();
    clearing = isSuspect(lastSuspect_);
  }
  for (int tries = 0; tries < triesForABoard && (clearing || !onlyToClear); ++tries) {
    Board board = anyBoard();
    if (!isNew(board)) continue;
    if (!clearing ||
        measuresOf(contest_.puzzleOf(board), counts_)[lastSuspect_] < least_[lastSuspect_]) {
      return board;
    }
  }
  return std::nullopt;
}

// Of suspects that go together, such as a long route and a large board, only the one that accounts
// for the most passing boards is named. A second must account for most of the rest.
void Survey::sayWhen(std::vector<Message>& clues) const {
  const int failures = failures_.size();
  std::vector<int> conditions;
  const auto passesLacking = [&](std::size_t trait, bool onlyUnexplained) -> int {
    return std::ranges::count_if(samples_, [&](const Sample& sample) {
      const auto lacks = [&](std::size_t any) { return sample.measures[any] < least_[any]; };
      return lacks(trait) && !(onlyUnexplained && std::ranges::any_of(conditions, lacks));
    });
  };
  int unexplained = samples_.size() - failures;
  while (failures >= leastFailures && conditions.size() < mostConditions) {
    int best = 0;
    int most = 0;
    for (std::size_t trait = 0; trait < least_.size(); ++trait) {
      const int explained = isSuspect(trait) ? passesLacking(trait, true) : 0;
      if (explained <= most) continue;
      best = trait;
      most = explained;
    }
    if (most < leastBoardsWithout || (!conditions.empty() && 3 * most < 2 * unexplained) ||
        most * failures < leastFailuresDue * (failures + unexplained)) {
      break;
    }
    conditions.push_back(best);
    unexplained -= most;
  }
  for (const int condition : conditions) {
    const Trait& trait = allTraits()[condition];
    if (100 * failures < trait.leastFailing * (failures + unexplained)) break;
    const int others = passesLacking(condition, false);
    clues.push_back(say(withEvidence, trait.clue(least_[condition]), failures,
                        samples_.size() - others, others));
  }
}

}  // namespace cornice::judge
