#include "judge/shrink.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "board/squares.hpp"

namespace cornice::judge {
namespace {

/// Offers runs of `count` items to `drop`, long runs first. It returns whether they went.
void dropRuns(int count, const std::function<bool(int first, int length)>& drop) {
  for (int length = std::bit_floor(static_cast<unsigned>(count)); length > 0; length /= 2) {
    for (int first = 0; first + length <= count;) {
      if (drop(first, length)) {
        count -= length;
      } else {
        first += length;
      }
    }
  }
}

/// A marker on a line that goes moves to the next line that stays.
Board withoutLines(const Board& board, int Square::* axis, int first, int length, int border) {
  Square size{board.width(), board.height()};
  size.*axis -= length;
  Board cut(size.x, size.y);
  for (const Square square : squaresOf(cut)) {
    Square source = square;
    if (source.*axis >= first) source.*axis += length;
    cut.setWall(square, board.isWall(source));
  }
  const auto moved = [&](Square marker) {
    int& line = marker.*axis;
    if (line >= first + length) {
      line -= length;
    } else if (line >= first) {
      line = std::min(first, size.*axis - 1 - border);
    }
    cut.setWall(marker, false);
    return marker;
  };
  cut.start = moved(board.start);
  cut.goal = moved(board.goal);
  return cut;
}

class Shrinker {
 public:
  Shrinker(Puzzles failing, const Fails& fails) : puzzles_(std::move(failing)), fails_(fails) {}

  Puzzles smallest() {
    for (Puzzles before; before != puzzles_;) {
      before = puzzles_;
      dropBoards();
      for (std::size_t index = 0; index < puzzles_.size(); ++index) {
        const std::optional<Contest> contest = contestOf(puzzles_[index].rules);
        if (!contest || !contest->allows(puzzles_[index].board)) continue;
        dropLines(index, *contest, &Square::y);
        dropLines(index, *contest, &Square::x);
        dropWalls(index, *contest);
      }
    }
    return puzzles_;
  }

 private:
  bool adopt(Puzzles candidate) {
    if (candidate.empty() || !fails_(candidate)) return false;
    puzzles_ = std::move(candidate);
    return true;
  }

  bool adopt(std::size_t index, const Contest& contest, Board board) {
    if (!contest.allows(board)) return false;
    Puzzles candidate = puzzles_;
    candidate[index].board = std::move(board);
    return adopt(std::move(candidate));
  }

  /// The largest go first, so that of several failing boards a small one stays.
  void dropBoards() {
    dropRuns(puzzles_.size(), [&](int first, int length) {
      std::vector<int> kept(puzzles_.size());
      std::iota(kept.begin(), kept.end(), 0);
      std::ranges::stable_sort(kept, std::greater{},
                               [&](int at) { return areaOf(puzzles_[at].board); });
      kept.erase(kept.begin() + first, kept.begin() + first + length);
      std::ranges::sort(kept);
      Puzzles candidate;
      for (const int at : kept) candidate.push_back(puzzles_[at]);
      return adopt(std::move(candidate));
    });
  }

  void dropLines(std::size_t index, const Contest& contest, int Square::* axis) {
    const int border = contest.border;
    const auto lines = [&] {
      return Square{puzzles_[index].board.width(), puzzles_[index].board.height()}.*axis -
             2 * border;
    };
    dropRuns(lines(), [&](int first, int length) {
      return length < lines() &&
             adopt(index, contest,
                   withoutLines(puzzles_[index].board, axis, border + first, length, border));
    });
  }

  void dropWalls(std::size_t index, const Contest& contest) {
    std::vector<Square> walls;
    for (const Square square : squaresOf(puzzles_[index].board, contest.border)) {
      if (puzzles_[index].board.isWall(square)) walls.push_back(square);
    }
    dropRuns(walls.size(), [&](int first, int length) {
      Board board = puzzles_[index].board;
      for (int at = first; at < first + length; ++at) board.setWall(walls[at], false);
      if (!adopt(index, contest, std::move(board))) return false;
      walls.erase(walls.begin() + first, walls.begin() + first + length);
      return true;
    });
  }

  Puzzles puzzles_;
  const Fails& fails_;
};

}  // namespace

Puzzles shrink(Puzzles failing, const Fails& fails) {
  return Shrinker(std::move(failing), fails).smallest();
}

}  // namespace cornice::judge
