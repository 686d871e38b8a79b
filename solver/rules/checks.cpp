#include "rules/checks.hpp"

#include "board/limits.hpp"
#include "rules/registry.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"
#include "support/utf8.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(unknownRules, "unknown-rules", "unknown rules");
CORNICE_PHRASE(boardTooLarge, "board-too-large",
               "{width} x {height} is past the limit of {side} x {side} for {rules}");
CORNICE_PHRASE(boardTooSmall, "board-too-small",
               "{width} x {height} has no room for a start and a goal");
CORNICE_PHRASE(nameNotUtf8, "name-not-utf8", "the name is not valid UTF-8");
CORNICE_PHRASE(nameHasControl, "name-has-control", "the name has a control character");
CORNICE_PHRASE(nameTooLong, "name-too-long", "the name is past the limit of {most} characters");
CORNICE_PHRASE(markersTogether, "start-on-goal", "the start and the goal are both at {square}");
CORNICE_PHRASE(limitOutOfRange, "throw-limit-out-of-range",
               "the throw limit must be from 1 to {most}, or none");
CORNICE_PHRASE(startOutside, "start-outside",
               "the start {square} is outside the {width} x {height} board");
CORNICE_PHRASE(startInWall, "start-in-wall", "the start {square} is in a wall");
CORNICE_PHRASE(goalOutside, "goal-outside",
               "the goal {square} is outside the {width} x {height} board");
CORNICE_PHRASE(goalInWall, "goal-in-wall", "the goal {square} is in a wall");

Result<void> checkMarker(const Board& board, Square square, const Phrase<3>& outside,
                         const Phrase<1>& inWall) {
  if (!board.contains(square)) return failure(outside, square, board.width(), board.height());
  if (board.isWall(square)) return failure(inWall, square);
  return {};
}

bool isControl(char32_t code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0xfffe || code == 0xffff;
}

}  // namespace

Result<void> checkRules(Rules rules) {
  if (static_cast<std::size_t>(rules) >= ruleSets().size()) return failure(unknownRules);
  return {};
}

Result<void> checkSize(Rules rules, std::int64_t width, std::int64_t height) {
  const int side = ruleSetOf(rules).maxSide;
  if (width > side || height > side) {
    return failure(boardTooLarge, width, height, side, ruleSetOf(rules).name);
  }
  if (width < 1 || height < 1 || width * height < 2) return failure(boardTooSmall, width, height);
  return {};
}

Result<void> checkName(std::string_view name) {
  for (int length = 1; !name.empty(); ++length) {
    const std::optional<char32_t> code = takeCodePoint(name);
    if (!code) return failure(nameNotUtf8);
    if (isControl(*code)) return failure(nameHasControl);
    if (length > maxNameLength) return failure(nameTooLong, maxNameLength);
  }
  return {};
}

Result<void> checkPuzzle(const Puzzle& puzzle) {
  CORNICE_NEED(checkRules(puzzle.rules));
  const Board& board = puzzle.board;
  CORNICE_NEED(checkSize(puzzle.rules, board.width(), board.height()));
  CORNICE_NEED(checkMarker(board, board.start, startOutside, startInWall));
  CORNICE_NEED(checkMarker(board, board.goal, goalOutside, goalInWall));
  if (board.start == board.goal) return failure(markersTogether, board.start);
  if (puzzle.maxThrows && (*puzzle.maxThrows < 1 || *puzzle.maxThrows > maxThrowLimit)) {
    return failure(limitOutOfRange, maxThrowLimit);
  }
  return checkName(puzzle.name);
}

Result<void> checkPuzzles(std::span<const Puzzle> puzzles) {
  for (int index = 0; index < puzzles.size(); ++index) {
    if (auto sound = checkPuzzle(puzzles[index]); !sound) {
      sound.error().board = index + 1;
      return sound;
    }
  }
  return {};
}

}  // namespace cornice
