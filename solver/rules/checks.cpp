#include "rules/checks.hpp"

#include <bit>

#include "board/census.hpp"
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
CORNICE_PHRASE(badNote, "bad-note",
               "a note must be at most {most} characters of UTF-8, with no control character");
CORNICE_PHRASE(unknownDiagonals, "unknown-diagonals", "unknown diagonals");
CORNICE_PHRASE(unknownSpecial, "unknown-special", "the square {square} is of no known kind");
CORNICE_PHRASE(markerOnSpecial, "marker-on-special",
               "the start and the goal must lie on plain squares, and {square} is '{symbol}'");
CORNICE_PHRASE(thirdPortalAt, "third-portal",
               "a third portal '{symbol}' at {square}: its pair is at {first} and {second}");
CORNICE_PHRASE(tooManyCollectables, "too-many-collectables",
               "a board of {width} x {height} may have {most} gems and letters of key in all, "
               "and this one has {count}");

Result<void> checkMarker(const Board& board, Square square, const Phrase<3>& outside,
                         const Phrase<1>& inWall) {
  if (!board.contains(square)) return failure(outside, square, board.width(), board.height());
  if (board.isWall(square)) return failure(inWall, square);
  if (const Special special = board.specialAt(square); kindOf(special).effect != Effect::none) {
    return failure(markerOnSpecial, square, symbolOf(special));
  }
  return {};
}

bool isControl(char32_t code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0xfffe || code == 0xffff;
}

Result<void> checkText(std::string_view text, int longest) {
  for (int length = 1; !text.empty(); ++length) {
    const std::optional<char32_t> code = takeCodePoint(text);
    if (!code) return failure(nameNotUtf8);
    if (isControl(*code)) return failure(nameHasControl);
    if (length > longest) return failure(nameTooLong, longest);
  }
  return {};
}

Result<void> checkSpecials(const Board& board) {
  if (!board.hasSpecials()) return {};
  const Census census = censusOf(board);
  if (census.unknown) return failure(unknownSpecial, *census.unknown);
  for (const std::vector<Square>& pair : census.portals) {
    if (pair.size() > 2) return failure(thirdPortal(board, pair[2], pair[0], pair[1]));
  }
  const int most = mostCollectables(board.width(), board.height());
  if (census.collectables() <= most) return {};
  return failure(tooManyCollectables, board.width(), board.height(), most, census.collectables());
}

}  // namespace

int mostCollectables(int width, int height) {
  return std::bit_width(static_cast<unsigned>(maxPositions / (width * height))) - 1;
}

Message thirdPortal(const Board& board, Square third, Square first, Square second) {
  return say(thirdPortalAt, symbolOf(board.specialAt(first)), third, first, second);
}

Result<void> checkRules(Rules rules) {
  if (static_cast<std::size_t>(rules) >= ruleSets().size()) return failure(unknownRules);
  return {};
}

Result<void> checkDiagonals(Diagonals diagonals) {
  if (diagonals > Diagonals::octile) return failure(unknownDiagonals);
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

Result<void> checkName(std::string_view name) { return checkText(name, maxNameLength); }

Result<void> checkNote(std::string_view note) {
  if (checkText(note, maxNoteLength)) return {};
  return failure(badNote, maxNoteLength);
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
  CORNICE_NEED(checkDiagonals(puzzle.diagonals));
  CORNICE_NEED(checkSpecials(board));
  CORNICE_NEED(checkNote(puzzle.note));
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
