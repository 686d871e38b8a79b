#include "problems/trial_boards.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "board/census.hpp"
#include "board/special_kinds.hpp"
#include "board/squares.hpp"
#include "problems/description.hpp"
#include "problems/input.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"

namespace cornice::problems {
namespace {

/// From sparse, where routes are many, to so dense that there is seldom one.
constexpr std::array percentsOfWalls{8, 20, 30, 42};
constexpr std::array percentsOfRoughGround{10, 30, 60};
/// Large boards are tried for what overflows, which takes a far goal.
constexpr int percentFromEndToEnd = 40;
/// After so many boards that break a promise, a plain corridor serves.
constexpr int mostAttempts = 30;

int rimOf(const Problem& problem) { return problem.border == Problem::Border::any ? 0 : 1; }

bool keepsBorder(const Problem& problem, const Board& board) {
  if (problem.border == Problem::Border::any) return true;
  const bool goalIsDoor = problem.border == Problem::Border::wallsButGoal;
  const auto besideInside = [&](Direction way) { return isInside(board, board.goal + way); };
  if (goalIsDoor &&
      (isInside(board, board.goal) || std::ranges::none_of(directions, besideInside))) {
    return false;
  }
  return std::ranges::all_of(squaresOf(board), [&](Square square) {
    return isInside(board, square) || board.isWall(square) || (goalIsDoor && square == board.goal);
  });
}

/// Lays out one board, with no thought for what the problem promises of its routes.
class BoardMaker {
 public:
  BoardMaker(const Problem& problem, int width, int height, Random& random)
      : problem_(problem), random_(random), board_(width, height), rim_(rimOf(problem)) {}

  Board any() {
    placeMarkers();
    switch (random_.below(8)) {
      case 0: break;
      case 1: windCorridor(); break;
      case 2:
      case 3: raiseBarrier(); break;
      default: scatterWalls(random_.pick(percentsOfWalls));
    }
    scatterSpecials();
    return finished();
  }

  Board open() {
    placeMarkers(100);
    return finished();
  }

  /// Along the start's row and then the goal's column. With `alone`, all else is wall.
  Board withCorridor(bool alone) {
    placeMarkers();
    scatterWalls(alone ? 100 : random_.pick(percentsOfWalls));
    // A door in the left or right border is reached along its row.
    const bool columnFirst = board_.goal.x < rim_ || board_.goal.x >= board_.width() - rim_;
    Square at = board_.start;
    for (const auto axis :
         {columnFirst ? &Square::y : &Square::x, columnFirst ? &Square::x : &Square::y}) {
      while (at.*axis != board_.goal.*axis) {
        at.*axis += at.*axis < board_.goal.*axis ? 1 : -1;
        board_.setWall(at, false);
      }
    }
    return finished();
  }

 private:
  Square anySquare() {
    const int x = random_.between(rim_, board_.width() - 1 - rim_);
    return {x, random_.between(rim_, board_.height() - 1 - rim_)};
  }

  void placeMarkers(int percentAtEnds = percentFromEndToEnd) {
    board_.start = {rim_, rim_};
    board_.goal = {board_.width() - 1 - rim_, board_.height() - 1 - rim_};
    if (usesCorners(problem_)) return;
    if (!random_.percent(percentAtEnds)) {
      board_.start = anySquare();
      do {
        board_.goal = anySquare();
      } while (board_.goal == board_.start);
    }
    if (random_.percent(50)) std::swap(board_.start, board_.goal);
    if (problem_.border != Problem::Border::wallsButGoal) return;
    const Direction way = random_.pick(directions);
    while (isInside(board_, board_.goal)) board_.goal = board_.goal + way;
  }

  void scatterWalls(int percent) {
    for (const Square square : squaresOf(board_, rim_))
      board_.setWall(square, random_.percent(percent));
  }

  /// Every other line is a wall, with its gap at either end in turn.
  void windCorridor() {
    const bool byRows = random_.percent(50);
    const int length = (byRows ? board_.width() : board_.height()) - 2 * rim_;
    for (const Square square : squaresOf(board_, rim_)) {
      const int line = (byRows ? square.y : square.x) - rim_;
      const int along = (byRows ? square.x : square.y) - rim_;
      board_.setWall(square, line % 2 == 1 && along != (line % 4 == 1 ? length - 1 : 0));
    }
  }

  /// A wall right across, between the start and the goal.
  void raiseBarrier() {
    scatterWalls(percentsOfWalls.front());
    const Square apart{std::abs(board_.start.x - board_.goal.x),
                       std::abs(board_.start.y - board_.goal.y)};
    const auto axis = apart.x > apart.y ? &Square::x : &Square::y;
    if (apart.*axis < 2) return;
    const int line =
        std::min(board_.start.*axis, board_.goal.*axis) + random_.between(1, apart.*axis - 1);
    for (const Square square : squaresOf(board_, rim_)) {
      if (square.*axis == line) board_.setWall(square);
    }
    Square gap = anySquare();
    gap.*axis = line;
    if (!problem_.doors.empty()) {
      const int letter = random_.below(problem_.doors.size());
      board_.setSpecial(gap, specialWith(Effect::door, letter));
      put(specialWith(Effect::key, letter));
    } else if (random_.percent(50)) {
      board_.setWall(gap, false);
    }
  }

  /// On some plain square, if the one that it picks is.
  bool put(Special special) {
    const Square square = anySquare();
    const bool isFree = board_.specialAt(square) == Special::plain && square != board_.start &&
                        square != board_.goal;
    if (isFree) board_.setSpecial(square, special);
    return isFree;
  }

  void scatterSpecials() {
    for (int cost = 2; cost <= 9; ++cost) {
      if (problem_.rough[cost - 2].empty()) continue;
      const int percent = random_.pick(percentsOfRoughGround);
      for (const Square square : squaresOf(board_, rim_)) {
        if (board_.isOpen(square) && random_.percent(percent))
          board_.setSpecial(square, groundCosting(cost));
      }
    }
    const int mostOfALetter = 1 + std::min(board_.width(), board_.height()) / 3;
    for (int letter = 0; letter < problem_.keys.size(); ++letter) {
      if (random_.percent(50)) continue;
      for (int left = random_.between(1, mostOfALetter); left > 0; --left)
        put(specialWith(Effect::door, letter));
      for (int left = random_.below(3); left > 0; --left) put(specialWith(Effect::key, letter));
    }
    for (int pair = 0; pair < std::min<int>(problem_.portals.size(), pairCount); ++pair) {
      const Board before = board_;
      const Special portal = specialWith(Effect::portal, pair);
      if (random_.percent(50) && !(put(portal) && put(portal))) board_ = before;
    }
  }

  Board finished() {
    for (const Square square : squaresOf(board_)) {
      if (rim_ > 0 && !isInside(board_, square)) board_.setWall(square);
    }
    for (const Square marker : {board_.start, board_.goal})
      board_.setSpecial(marker, Special::plain);
    return std::move(board_);
  }

  const Problem& problem_;
  Random& random_;
  Board board_;
  int rim_;
};

/// The nearest size that the problem allows, with two squares or more inside its border.
Square allowedSize(const Problem& problem, int width, int height) {
  const int rim = 2 * rimOf(problem);
  const auto within = [&](int side, Problem::Range range) {
    return std::clamp(side, std::max(range.least, rim + 1), range.most);
  };
  const bool isSquare = inputHas(problem, "{side}");
  for (;; ++width, ++height) {
    const Square size{within(width, problem.width),
                      within(isSquare ? width : height, problem.height)};
    if ((size.x - rim) * (size.y - rim) >= 2) return size;
  }
}

}  // namespace

bool keepsPromises(const Problem& problem, const Board& board) {
  const auto within = [](int side, Problem::Range range) {
    return side >= range.least && side <= range.most;
  };
  if (!within(board.width(), problem.width) || !within(board.height(), problem.height))
    return false;
  const Puzzle puzzle = puzzleOf(problem, board);
  if (!checkPuzzle(puzzle) || !keepsBorder(problem, board)) return false;
  if (!writeBoards(problem, {&puzzle, 1})) return false;
  const auto isLone = [](const std::vector<Square>& pair) { return pair.size() == 1; };
  if (std::ranges::any_of(censusOf(board).portals, isLone)) return false;
  if (problem.noRoute && !problem.hasOneShortestRoute) return true;

  const RuleSet& rules = ruleSetOf(problem.rules);
  const Route route = rules.findRoute(puzzle, RouteKind::shortest, {});
  if (route.outcome != Outcome::solved) return problem.noRoute.has_value();
  return !problem.hasOneShortestRoute || rules.countSolutions(puzzle, route.count, {}) == 1;
}

Board trialBoard(const Problem& problem, int width, int height, Random& random) {
  const Square size = allowedSize(problem, width, height);
  for (int attempt = 0; attempt < mostAttempts; ++attempt) {
    BoardMaker maker(problem, size.x, size.y, random);
    // On a large board each attempt takes long, and a corridor makes a route certain.
    Board board = attempt % 3 == 2 ? maker.withCorridor(false) : maker.any();
    if (keepsPromises(problem, board)) return board;
  }
  return BoardMaker(problem, size.x, size.y, random).withCorridor(true);
}

Board openField(const Problem& problem, Random& random) {
  const int width = problem.width.most;
  const int height = problem.height.most;
  Board board = BoardMaker(problem, width, height, random).open();
  return keepsPromises(problem, board) ? board : trialBoard(problem, width, height, random);
}

}  // namespace cornice::problems
