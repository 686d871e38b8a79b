#include "judge/contest.hpp"

#include <algorithm>
#include <utility>

#include "problems/input.hpp"
#include "problems/trial_boards.hpp"
#include "rules/registry.hpp"

namespace cornice::judge {
namespace {

/// A hundred of POJ's largest mazes. Larger boards come fewer to a file, so that a run stays short.
constexpr int mostSquaresInAFile = mostBoardsInAFile * 40 * 40;
/// Where a judge's limits are not known, these blame no program that a usual one would take.
constexpr int generousMemory = 512 << 20;
constexpr int generousStack = 15 << 20;

}  // namespace

int Contest::mostBoards(int side) const {
  if (!problem) return mostBoardsInAFile;
  const int area = std::min(side, problem->width.most) * std::min(side, problem->height.most);
  // Two still show what is left over from one board for the next.
  return std::min(std::max(mostSquaresInAFile / area, 2), problem->mostCases);
}

Board Contest::boardOfSize(int width, int height, Random& random) const {
  return problem ? problems::trialBoard(*problem, width, height, random)
                 : trialBoard(width, height, random);
}

Puzzle Contest::puzzleOf(Board board) const {
  if (problem) return problems::puzzleOf(*problem, std::move(board));
  return {.rules = rules, .board = std::move(board), .maxThrows = ruleSetOf(rules).defaultLimit};
}

bool Contest::allows(const Board& board) const {
  if (problem) return problems::keepsPromises(*problem, board);
  return board.width() >= leastWidth && board.height() >= leastHeight &&
         std::max(board.width(), board.height()) <= mostSide && board.start != board.goal &&
         board.isOpen(board.start) && board.isOpen(board.goal) && hasForm(board);
}

bool Contest::allows(const Puzzles& puzzles) const {
  return puzzles.size() <= mostBoards(1) && std::ranges::all_of(puzzles, [&](const Puzzle& puzzle) {
           return puzzle.rules == rules && puzzle.maxThrows == ruleSetOf(rules).defaultLimit &&
                  allows(puzzle.board);
         });
}

std::optional<Contest> contestOf(Rules rules) {
  const Contest* contest = ruleSetOf(rules).contest;
  return contest == nullptr ? std::nullopt : std::optional(*contest);
}

Contest contestOf(const Problem& problem) {
  if (const std::optional<Contest> own = contestOf(problem.rules)) return *own;
  Contest contest{};
  contest.rules = problem.rules;
  contest.leastWidth = problem.width.least;
  contest.leastHeight = problem.height.least;
  contest.mostSide = std::max(problem.width.most, problem.height.most);
  contest.border = problem.border == Problem::Border::any ? 0 : 1;
  if (!problem.isOnPoj) {
    contest.memoryLimit = generousMemory;
    contest.stackLimit = generousStack;
  }
  contest.problem = std::make_shared<const Problem>(problem);
  return contest;
}

}  // namespace cornice::judge
