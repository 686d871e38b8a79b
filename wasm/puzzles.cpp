#include "puzzles.hpp"

#include "rules/checks.hpp"

namespace cornice::js {
namespace {

CORNICE_PHRASE(someWalls, "argument-walls", "a Uint8Array, an array or an array of rows");
CORNICE_PHRASE(aRow, "argument-row", "a row: an array or a Uint8Array");
CORNICE_PHRASE(aWall, "argument-wall", "0 or 1");
CORNICE_PHRASE(someMoves, "argument-moves", "spelled in W, N, E and S");
CORNICE_PHRASE(oneMove, "argument-move", "one letter");

bool isList(const val& value) { return value.isArray() || isBytes(value); }

/// The first `count` items of `list`, a byte each.
Result<std::string> squaresIn(const val& list, std::string_view name, int count) {
  std::string squares;
  if (isBytes(list)) {
    squares = copyOfBytes(list);
    if (areWalls(squares) && squares.size() == count) return squares;
    squares.clear();
  }
  for (int at = 0; at < count; ++at) {
    const val item = list[at];
    const double wall = item.isNumber() ? item.as<double>() : -1;
    if (wall != 0 && wall != 1) return mustBe(itemName(name, at), say(aWall), item);
    squares += static_cast<char>(wall);
  }
  return squares;
}

Result<std::string> squaresInRows(const val& rows, int width, int height) {
  CORNICE_NEED(needLength(rows, "walls", height));
  std::string squares;
  for (int y = 0; y < height; ++y) {
    const val row = rows[y];
    const std::string name = itemName("walls", y);
    if (!isList(row)) return mustBe(name, say(aRow), row);
    CORNICE_NEED(needLength(row, name, width));
    CORNICE_TRY(inRow, squaresIn(row, name, width));
    squares += inRow;
  }
  return squares;
}

Result<std::string> squaresOf(const val& walls, int width, int height) {
  if (walls.isArray() && isList(walls[0])) return squaresInRows(walls, width, height);
  // JSON makes a Uint8Array into an object with the keys "0", "1" and so on.
  const bool keyed = isObject(walls) && !val::global("ArrayBuffer").call<bool>("isView", walls);
  if (!keyed && !isList(walls)) return mustBe("walls", say(someWalls), walls);
  const val list = keyed ? val::global("Object").call<val>("keys", walls) : walls;
  CORNICE_NEED(needLength(list, "walls", width * height));
  return squaresIn(walls, "walls", width * height);
}

Result<Board> boardFrom(const val& puzzle, Rules rules) {
  CORNICE_TRY(width, integerFrom(puzzle["width"], "width"));
  CORNICE_TRY(height, integerFrom(puzzle["height"], "height"));
  CORNICE_TRY(start, fromJs<Square>(puzzle["start"], "start"));
  CORNICE_TRY(goal, fromJs<Square>(puzzle["goal"], "goal"));
  CORNICE_NEED(checkSize(rules, width, height));
  CORNICE_TRY(squares, squaresOf(puzzle["walls"], width, height));
  Board board(width, height);
  board.start = start;
  board.goal = goal;
  fillWalls(board, squares);
  return board;
}

}  // namespace

Spellings ruleNames() {
  Spellings names;
  for (const RuleSet& rules : ruleSets()) names.push_back(rules.name);
  return names;
}

std::string puzzleInputType() {
  return namedType("PuzzleInput", [] {
    return "Omit<" + typeOf<Puzzle>() + R"(, "walls" | "maxThrows" | "name"> & {
  walls: Uint8Array | number[] | (Uint8Array | number[])[] | Record<number, number>,
  maxThrows?: number | null,
  name?: string,
})";
  });
}

Result<PuzzleInput> puzzleFrom(const val& value, std::string_view name) {
  CORNICE_NEED(needObject(value, name));
  CORNICE_TRY(rules, fromJs<Rules>(value["rules"], "rules"));
  CORNICE_TRY(board, boardFrom(value, rules));
  CORNICE_TRY(limit, fromJs<std::optional<int>>(value["maxThrows"], "maxThrows"));
  CORNICE_TRY(title, fromJs<std::optional<std::string>>(value["name"], "name"));
  Puzzle puzzle{
      .rules = rules,
      .board = std::move(board),
      .maxThrows = value["maxThrows"].isUndefined() ? ruleSetOf(rules).defaultLimit : limit,
      .name = title.value_or(""),
  };
  CORNICE_NEED(checkPuzzle(puzzle));
  return PuzzleInput{std::move(puzzle)};
}

Result<PuzzlesInput> puzzlesFrom(const val& value, std::string_view name) {
  CORNICE_NEED(needArray(value, name));
  const auto count = value["length"].as<std::size_t>();
  PuzzlesInput puzzles;
  while (puzzles.size() < count) {
    Result<PuzzleInput> puzzle = puzzleFrom(value[puzzles.size()], "puzzle");
    if (!puzzle) {
      if (count > 1) puzzle.error().board = static_cast<int>(puzzles.size()) + 1;
      return std::unexpected(puzzle.error());
    }
    puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
}

Result<Moves> movesFrom(const val& value, std::string_view name) {
  CORNICE_TRY(letters, textFrom(value, name));
  std::optional<Moves> moves = movesSpelled(letters);
  if (!moves) return mustBe(name, say(someMoves), value);
  return std::move(*moves);
}

Result<Direction> headingFrom(const val& value, std::string_view name) {
  CORNICE_TRY(moves, movesFrom(value, name));
  if (moves.size() != 1) return mustBe(name, say(oneMove), value);
  return moves.front();
}

}  // namespace cornice::js
