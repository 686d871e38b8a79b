#include "judge/shrink.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "board/census.hpp"
#include "board/squares.hpp"
#include "judge/reshape.hpp"
#include "problems/description.hpp"

namespace cornice::judge {
namespace {

constexpr int passesForEachBoard = 3;

int boardOf(int pass) { return (pass - 1) / passesForEachBoard; }

/// Null for the pass over walls.
Axis axisOf(int pass) {
  constexpr Axis axes[passesForEachBoard]{&Square::y, &Square::x, nullptr};
  return axes[(pass - 1) % passesForEachBoard];
}

int longestRun(int count) { return std::bit_floor(static_cast<unsigned>(count)); }

/// The walls and special squares inside the border.
std::vector<Square> featuresOf(const Board& board, int border) {
  std::vector<Square> walls;
  for (const Square square : squaresOf(board, border)) {
    if (board.isWall(square) || board.specialAt(square) != Special::plain) walls.push_back(square);
  }
  return walls;
}

/// A portal takes its twin along.
void clear(Board& board, Square square) {
  const SpecialKind kind = kindOf(board.specialAt(square));
  if (kind.effect == Effect::portal)
    board.setSpecial(censusOf(board).twinOf(kind, square), Special::plain);
  board.setSpecial(square, Special::plain);
}

/// Boards are ranked from the largest, so that of several failing boards a small one stays.
Puzzles withoutBoards(const Puzzles& puzzles, int first, int length) {
  // A counting sort, since `check` may bring a hundred thousand boards.
  std::vector<int> nextRank;
  for (const Puzzle& puzzle : puzzles) {
    nextRank.resize(std::max<std::size_t>(nextRank.size(), areaOf(puzzle.board) + 1));
    ++nextRank[areaOf(puzzle.board)];
  }
  std::exclusive_scan(nextRank.rbegin(), nextRank.rend(), nextRank.rbegin(), 0);
  Puzzles kept;
  for (const Puzzle& puzzle : puzzles) {
    const int rank = nextRank[areaOf(puzzle.board)]++;
    if (rank < first || rank >= first + length) kept.push_back(puzzle);
  }
  return kept;
}

}  // namespace

Shrinker::Shrinker(std::optional<Contest> contest, Puzzles failing)
    : contest_(std::move(contest)),
      puzzles_(std::move(failing)),
      length_(longestRun(puzzles_.size())),
      itemCount_(puzzles_.size()) {}

int Shrinker::countItems() const {
  if (pass_ == 0) return puzzles_.size();
  const Puzzle& puzzle = puzzles_[boardOf(pass_)];
  if (!contest_ || !contest_->allows(puzzle.board)) return 0;
  if (const Axis axis = axisOf(pass_)) return sizeOf(puzzle.board).*axis - 2 * contest_->border;
  return featuresOf(puzzle.board, contest_->border).size();
}

bool Shrinker::propose(int first, int length) {
  if (pass_ == 0) {
    candidate_ = withoutBoards(puzzles_, first, length);
    return !candidate_.empty();
  }
  candidate_ = puzzles_;
  Board& board = candidate_[boardOf(pass_)].board;
  const Contest& contest = *contest_;
  if (const Axis axis = axisOf(pass_)) {
    if (length == itemCount_) return false;
    board = withoutLines(board, axis, contest.border + first, length, contest.border);
    if (contest.problem && problems::inputHas(*contest.problem, "{side}")) {
      const Axis other = axis == &Square::x ? &Square::y : &Square::x;
      board = withoutLines(board, other, contest.border + first, length, contest.border);
    }
  } else {
    const std::vector<Square> walls = featuresOf(board, contest.border);
    for (int at = first; at < first + length; ++at) clear(board, walls[at]);
  }
  return contest.allows(board);
}

const Puzzles* Shrinker::next() {
  while (true) {
    if (length_ == 0) {
      if (pass_ < passesForEachBoard * puzzles_.size()) {
        ++pass_;
      } else if (std::exchange(shrankThisRound_, false)) {
        pass_ = 0;
      } else {
        return nullptr;
      }
      itemCount_ = countItems();
      length_ = longestRun(itemCount_);
    } else if (first_ + length_ > itemCount_) {
      first_ = 0;
      length_ /= 2;
    } else if (propose(std::exchange(first_, first_ + length_), length_)) {
      return &candidate_;
    }
  }
}

void Shrinker::adopt() {
  puzzles_ = std::move(candidate_);
  itemCount_ = countItems();
  first_ -= length_;
  shrankThisRound_ = true;
}

Puzzles shrink(Puzzles failing, const Fails& fails) {
  const std::optional<Contest> contest = contestOf(failing.front().rules);
  Shrinker shrinker(contest, std::move(failing));
  while (const Puzzles* candidate = shrinker.next()) {
    if (fails(*candidate)) shrinker.adopt();
  }
  return shrinker.smallest();
}

}  // namespace cornice::judge
