#include "puzzles.hpp"

#include <cmath>

#include "board/squares.hpp"
#include "rules/checks.hpp"

namespace cornice::js {
namespace {

CORNICE_PHRASE(someWalls, "argument-walls", "a Uint8Array, an array or an array of rows");
CORNICE_PHRASE(aRow, "argument-row", "a row: an array or a Uint8Array");
CORNICE_PHRASE(aWall, "argument-wall", "0 or 1");
CORNICE_PHRASE(aSpecial, "argument-special", "0 or the character code of a special square");
CORNICE_PHRASE(specialInWall, "special-in-wall", "the special square {square} is in a wall");
CORNICE_PHRASE(someMoves, "argument-moves",
               "spelled in W, N, E and S, or for diagonals ↖, ↗, ↘ and ↙");
CORNICE_PHRASE(oneMove, "argument-move", "one letter");

bool isList(const val& value) { return value.isArray() || isBytes(value); }

/// A field of a puzzle with a number for each square.
struct Layer {
  std::string_view name;
  int highest;
  const Phrase<0>& expected;
};

constexpr Layer wallLayer{"walls", 1, aWall};
/// `checkPuzzle` refuses a byte that is no special square.
constexpr Layer specialLayer{"specials", 255, aSpecial};

/// The first `count` items of `list`, a byte each.
Result<std::string> squaresIn(const val& list, const Layer& layer, std::string_view name,
                              int count) {
  std::string squares;
  if (isBytes(list)) {
    squares = copyOfBytes(list);
    if ((layer.highest > 1 || areWalls(squares)) && squares.size() == count) return squares;
    squares.clear();
  }
  for (int at = 0; at < count; ++at) {
    const val item = list[at];
    const double number = item.isNumber() ? item.as<double>() : -1;
    if (number < 0 || number > layer.highest || number != std::floor(number)) {
      return mustBe(itemName(name, at), say(layer.expected), item);
    }
    squares += static_cast<char>(static_cast<int>(number));
  }
  return squares;
}

Result<std::string> squaresInRows(const val& rows, const Layer& layer, int width, int height) {
  CORNICE_NEED(needLength(rows, layer.name, height));
  std::string squares;
  for (int y = 0; y < height; ++y) {
    const val row = rows[y];
    const std::string name = itemName(layer.name, y);
    if (!isList(row)) return mustBe(name, say(aRow), row);
    CORNICE_NEED(needLength(row, name, width));
    CORNICE_TRY(inRow, squaresIn(row, layer, name, width));
    squares += inRow;
  }
  return squares;
}

Result<std::string> layerOf(const val& puzzle, const Layer& layer, int width, int height) {
  const val given = puzzle[std::string(layer.name)];
  if (given.isArray() && isList(given[0])) return squaresInRows(given, layer, width, height);
  // JSON makes a Uint8Array into an object with the keys "0", "1" and so on.
  const bool keyed =
      !isList(given) && isObject(given) && !val::global("ArrayBuffer").call<bool>("isView", given);
  if (!keyed && !isList(given)) return mustBe(layer.name, say(someWalls), given);
  const val list = keyed ? val::global("Object").call<val>("keys", given) : given;
  CORNICE_NEED(needLength(list, layer.name, width * height));
  return squaresIn(given, layer, layer.name, width * height);
}

Result<Board> boardFrom(const val& puzzle, Rules rules) {
  CORNICE_TRY(width, integerFrom(puzzle["width"], "width"));
  CORNICE_TRY(height, integerFrom(puzzle["height"], "height"));
  CORNICE_TRY(start, fromJs<Square>(puzzle["start"], "start"));
  CORNICE_TRY(goal, fromJs<Square>(puzzle["goal"], "goal"));
  CORNICE_NEED(checkSize(rules, width, height));
  CORNICE_TRY(squares, layerOf(puzzle, wallLayer, width, height));
  Board board(width, height);
  board.start = start;
  board.goal = goal;
  fillWalls(board, squares);
  if (isAbsent(puzzle["specials"])) return board;
  CORNICE_TRY(specials, layerOf(puzzle, specialLayer, width, height));
  if (overlap(squares, specials)) {
    int at = 0;
    while (squares[at] == 0 || specials[at] == 0) ++at;
    return failure(specialInWall, squareAt(board, at));
  }
  fillSpecials(board, specials);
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
    return "Omit<" + typeOf<Puzzle>() + R"(, "walls" | "specials" | "maxThrows" | "name"> & {
  walls: Uint8Array | number[] | (Uint8Array | number[])[] | Record<number, number>,
  specials?: Uint8Array | number[] | (Uint8Array | number[])[] | Record<number, number>,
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
  CORNICE_TRY(diagonals, fromJs<std::optional<Diagonals>>(value["diagonals"], "diagonals"));
  CORNICE_TRY(note, fromJs<std::optional<std::string>>(value["note"], "note"));
  Puzzle puzzle{
      .rules = rules,
      .board = std::move(board),
      .maxThrows = value["maxThrows"].isUndefined() ? ruleSetOf(rules).defaultLimit : limit,
      .name = title.value_or(""),
      .diagonals = diagonals.value_or(Diagonals::none),
      .note = note.value_or(""),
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
