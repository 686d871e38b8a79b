#include "judge/contest.hpp"

#include <algorithm>
#include <utility>

#include "rules/registry.hpp"

namespace cornice::judge {

Puzzle Contest::puzzleOf(Board board) const {
  return {.rules = rules, .board = std::move(board), .maxThrows = ruleSetOf(rules).defaultLimit};
}

bool Contest::allows(const Board& board) const {
  return board.width() >= leastWidth && board.height() >= leastHeight &&
         std::max(board.width(), board.height()) <= mostSide && board.start != board.goal &&
         board.isOpen(board.start) && board.isOpen(board.goal) && hasForm(board);
}

bool Contest::allows(const Puzzles& puzzles) const {
  return puzzles.size() <= mostBoardsInAFile &&
         std::ranges::all_of(puzzles, [&](const Puzzle& puzzle) {
           return puzzle.rules == rules && puzzle.maxThrows == ruleSetOf(rules).defaultLimit &&
                  allows(puzzle.board);
         });
}

std::optional<Contest> contestOf(Rules rules) {
  const Contest* contest = ruleSetOf(rules).contest;
  return contest == nullptr ? std::nullopt : std::optional(*contest);
}

}  // namespace cornice::judge
