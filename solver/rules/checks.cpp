#include "rules/checks.hpp"

#include "board/limits.hpp"
#include "rules/registry.hpp"
#include "support/try.hpp"
#include "support/utf8.hpp"
#include "support/words.hpp"

namespace cornice {
namespace {

Result<void> checkMarker(const Board& board, std::string_view marker, Square square) {
  if (!board.contains(square)) {
    return failure("the ", marker, " ", square, " is outside the ", board.width(), " x ",
                   board.height(), " board");
  }
  if (board.isWall(square)) return failure("the ", marker, " ", square, " is in a wall");
  return {};
}

bool isControl(char32_t code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0xfffe || code == 0xffff;
}

}  // namespace

Result<void> checkRules(Rules rules) {
  if (static_cast<std::size_t>(rules) >= ruleSets().size()) return failure("unknown rules");
  return {};
}

Result<void> checkSize(Rules rules, std::int64_t width, std::int64_t height) {
  const int side = ruleSetOf(rules).maxSide;
  if (width > side || height > side) {
    return failure(width, " x ", height, " is past the limit of ", side, " x ", side, " for ",
                   ruleSetOf(rules).name);
  }
  if (width < 1 || height < 1 || width * height < 2) {
    return failure(width, " x ", height, " has no room for a start and a goal");
  }
  return {};
}

Result<void> checkName(std::string_view name) {
  for (int length = 1; !name.empty(); ++length) {
    const std::optional<char32_t> code = takeCodePoint(name);
    if (!code) return failure("the name is not valid UTF-8");
    if (isControl(*code)) return failure("the name has a control character");
    if (length > maxNameLength) {
      return failure("the name is past the limit of ", maxNameLength, " characters");
    }
  }
  return {};
}

Result<void> checkPuzzle(const Puzzle& puzzle) {
  CORNICE_NEED(checkRules(puzzle.rules));
  const Board& board = puzzle.board;
  CORNICE_NEED(checkSize(puzzle.rules, board.width(), board.height()));
  CORNICE_NEED(checkMarker(board, "start", board.start));
  CORNICE_NEED(checkMarker(board, "goal", board.goal));
  if (board.start == board.goal) return failure("the start and the goal are both at ", board.start);
  if (puzzle.maxThrows && (*puzzle.maxThrows < 1 || *puzzle.maxThrows > maxThrowLimit)) {
    return failure("the throw limit must be from 1 to ", maxThrowLimit, ", or none");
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
