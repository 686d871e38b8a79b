#include "problems/input.hpp"

#include <algorithm>
#include <limits>

#include "board/special_kinds.hpp"
#include "board/squares.hpp"
#include "formats/scanning/encoding.hpp"
#include "formats/scanning/lines.hpp"
#include "problems/description.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/try.hpp"
#include "support/utf8.hpp"

namespace cornice::problems {
namespace {

CORNICE_PHRASE(endsEarly, "problem-input-ends", "the input ends where {wanted} should come");
CORNICE_PHRASE(otherWord, "problem-input-unexpected", "expected {wanted}, and found “{word}”");
CORNICE_PHRASE(rowLength, "problem-input-row",
               "this row has {count} {count|square|squares}, not {width}");
CORNICE_PHRASE(goesOnAfter, "problem-input-goes-on", "the input goes on after its last board");
CORNICE_PHRASE(strangeSymbol, "problem-input-symbol", "the problem has no symbol {symbol}");
CORNICE_PHRASE(markerCount, "problem-input-markers",
               "Cornice needs exactly one {symbol} on a board, and this has {count}");
CORNICE_PHRASE(markerMisplaced, "problem-input-misplaced",
               "Cornice needs the start and the goal on two open squares of the board");
CORNICE_PHRASE(manyPortals, "problem-input-portals", "Cornice has at most {most} pairs of portals");
CORNICE_PHRASE(oneBoardOnly, "problem-one-board", "this problem's input has exactly one board");
CORNICE_PHRASE(sidesUnsaid, "problem-sides-unsaid",
               "this problem's input cannot hold a board of {width} x {height}");
CORNICE_PHRASE(notInCorners, "problem-corners",
               "this problem's route goes from the top left to the bottom right");
CORNICE_PHRASE(squareUnsaid, "problem-square-unsaid",
               "this problem has no symbol for what is on {square}");

bool isGrid(std::string_view line) { return line.ends_with("grid}"); }
bool isSpaced(std::string_view line) { return line == "{spaced grid}"; }

/// Where a placeholder's number belongs. `{side}` is the width.
int& numberOf(RawBoard& raw, std::string_view placeholder) {
  if (placeholder == "{height}") return raw.height;
  if (!placeholder.contains('.')) return raw.width;
  Square& marker = placeholder.starts_with("{start") ? raw.start : raw.goal;
  return placeholder.ends_with("row}") ? marker.y : marker.x;
}

class InputReader {
 public:
  InputReader(const Problem& problem, std::string_view input)
      : problem_(problem), words_(Lines(input).inWords()) {}

  Result<std::vector<RawBoard>> readAll() {
    using enum Problem::Cases;
    int count = 1;
    if (problem_.cases == counted) CORNICE_NEED(readNumber("{cases}", count));
    const bool isCounted = problem_.cases == one || problem_.cases == counted;
    std::vector<RawBoard> boards;
    while (boards.empty() || (isCounted ? boards.size() < count : !words_.atEnd())) {
      if (problem_.cases == untilZeros && !boards.empty() && takeZeros()) break;
      CORNICE_TRY(board, readBoard());
      boards.push_back(std::move(board));
    }
    if (!words_.atEnd()) return words_.peek().failure(goesOnAfter);
    return boards;
  }

 private:
  std::unexpected<Error> missing(std::string_view wanted) const {
    const Line& word = words_.peek();
    if (words_.atEnd()) return word.failure(endsEarly, wanted);
    return word.failure(otherWord, wanted, printable(word.text, 20));
  }

  Result<void> readNumber(std::string_view wanted, int& into) {
    const std::int64_t number = wholeNumber(words_.peek().text).value_or(-1);
    if (number < 0 || number > std::numeric_limits<int>::max()) return missing(wanted);
    into = static_cast<int>(number);
    words_.take();
    return {};
  }

  /// Some inputs end in fewer zeros than their first line has numbers.
  bool takeZeros() {
    if (words_.peek().text != "0") return false;
    Lines ahead = words_;
    while (ahead.peek().text == "0") ahead.take();
    if (ahead.atEnd()) words_ = ahead;
    return ahead.atEnd();
  }

  Result<RawBoard> readBoard() {
    RawBoard raw{.width = problem_.width.least, .height = problem_.height.least};
    for (const std::string& line : problem_.input) {
      CORNICE_NEED(isGrid(line) ? readGrid(isSpaced(line), raw) : readLine(line, raw));
    }
    return raw;
  }

  Result<void> readLine(std::string_view line, RawBoard& raw) {
    while (!line.empty()) {
      const std::string_view word = takeWord(line);
      if (!word.contains('{')) {
        if (words_.peek().text != word) return missing(word);
        words_.take();
        continue;
      }
      CORNICE_NEED(readNumber(word, numberOf(raw, word)));
      if (word == "{side}") raw.height = raw.width;
      if (word.contains('.')) numberOf(raw, word) -= problem_.origin;
    }
    return {};
  }

  Result<void> readGrid(bool spaced, RawBoard& raw) {
    if (const Result<void> fits = checkSize(problem_.rules, raw.width, raw.height); !fits) {
      return words_.peek().failure(fits.error().reason);
    }
    for (int y = 0; y < raw.height; ++y) {
      raw.lines.push_back(words_.peek().number);
      for (int left = spaced ? raw.width : 1; left > 0; --left) {
        const Line word = words_.peek();
        if (words_.atEnd() || (spaced && word.text.size() != 1)) return missing("{grid}");
        if (!spaced && word.text.size() != raw.width) {
          return word.failure(rowLength, characterCount(word.text), raw.width);
        }
        raw.symbols += words_.take().text;
      }
    }
    return {};
  }

  const Problem& problem_;
  Lines words_;
};

/// Portals get their pairs in the order in which they are met.
Result<Special> specialFor(const Problem& problem, char symbol, std::string& portalsMet) {
  for (int cost = 2; cost <= 9; ++cost) {
    if (problem.rough[cost - 2].contains(symbol)) return groundCosting(cost);
  }
  if (const auto at = problem.keys.find(symbol); at != npos) return specialWith(Effect::key, at);
  if (const auto at = problem.doors.find(symbol); at != npos) return specialWith(Effect::door, at);
  if (!problem.portals.contains(symbol)) {
    return failure(strangeSymbol, describeFirst({&symbol, 1}));
  }
  if (!portalsMet.contains(symbol)) portalsMet += symbol;
  if (portalsMet.size() > pairCount) return failure(manyPortals, pairCount);
  return specialWith(Effect::portal, portalsMet.find(symbol));
}

Result<void> placeMarkers(const Problem& problem, const RawBoard& raw, Board& board) {
  if (hasCoordinates(problem)) {
    board.start = raw.start;
    board.goal = raw.goal;
  }
  for (const auto& [symbol, marker] :
       {std::pair{problem.start, &Board::start}, {problem.goal, &Board::goal}}) {
    if (symbol.empty()) continue;
    const auto count = std::ranges::count(raw.symbols, symbol[0]);
    if (count != 1) return failure(markerCount, symbol, count);
    board.*marker = squareAt(board, raw.symbols.find(symbol));
  }
  if (!board.isOpen(board.start) || !board.isOpen(board.goal) || board.start == board.goal) {
    return failure(markerMisplaced);
  }
  return {};
}

/// The symbols that can stand for that square. Empty if the problem has none.
std::string_view symbolsFor(const Problem& problem, const Board& board, Square square) {
  if (board.isWall(square)) return problem.wall;
  if (square == board.start && !problem.start.empty()) return problem.start;
  if (square == board.goal && !problem.goal.empty()) return problem.goal;
  const SpecialKind& kind = kindOf(board.specialAt(square));
  const auto oneOf = [](std::string_view symbols, std::size_t at) {
    return at < symbols.size() ? symbols.substr(at, 1) : "";
  };
  switch (kind.effect) {
    case Effect::none: return problem.open;
    case Effect::rough: return problem.rough[kind.cost - 2];
    case Effect::key: return oneOf(problem.keys, kind.variant);
    case Effect::door: return oneOf(problem.doors, kind.variant);
    case Effect::portal: {
      // From the first symbol to the last, where a program's table is most often too short.
      const std::size_t count = problem.portals.size();
      const bool spreads = count > pairCount;
      return oneOf(problem.portals,
                   spreads ? kind.variant * (count - 1) / (pairCount - 1) : kind.variant);
    }
    default: return "";
  }
}

Result<void> writeGrid(std::string& text, const Problem& problem, const Board& board, bool spaced) {
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.width(); ++x) {
      const std::string_view symbols = symbolsFor(problem, board, {x, y});
      if (symbols.empty()) return failure(squareUnsaid, Square{x, y});
      if (spaced && x > 0) text += ' ';
      text += symbols[(x + y) % symbols.size()];
    }
    text += '\n';
  }
  return {};
}

/// With `zeros`, it is the line that ends the input.
std::string lineFor(const Problem& problem, std::string_view line, const Board& board, bool zeros) {
  RawBoard raw{board.width(), board.height(), {}, board.start, board.goal};
  std::string text;
  while (!line.empty()) {
    const std::string_view word = takeWord(line);
    if (!text.empty()) text += ' ';
    if (!word.contains('{')) {
      text += word;
    } else {
      const int number = numberOf(raw, word) + (word.contains('.') ? problem.origin : 0);
      text += std::to_string(zeros ? 0 : number);
    }
  }
  return text + '\n';
}

Result<void> writeBoard(std::string& text, const Problem& problem, const Board& board) {
  const auto canSay = [&](std::string_view placeholder, int side, Problem::Range range) {
    if (inputHas(problem, "{side}")) return board.width() == board.height();
    return inputHas(problem, placeholder) || side == range.least;
  };
  if (!canSay("{width}", board.width(), problem.width) ||
      !canSay("{height}", board.height(), problem.height)) {
    return failure(sidesUnsaid, board.width(), board.height());
  }
  const Square farCorner{board.width() - 1, board.height() - 1};
  if (usesCorners(problem) && (board.start != Square{} || board.goal != farCorner)) {
    return failure(notInCorners);
  }
  for (const std::string& line : problem.input) {
    if (isGrid(line)) {
      CORNICE_NEED(writeGrid(text, problem, board, isSpaced(line)));
    } else {
      text += lineFor(problem, line, board, false);
    }
  }
  return {};
}

}  // namespace

Puzzle puzzleOf(const Problem& problem, Board board) {
  return {.rules = problem.rules,
          .board = std::move(board),
          .maxThrows = ruleSetOf(problem.rules).defaultLimit,
          .diagonals = problem.diagonals};
}

Result<std::vector<Puzzle>> underRulesOf(const Problem& problem, std::span<const Puzzle> puzzles) {
  std::vector<Puzzle> own;
  for (const Puzzle& puzzle : puzzles) own.push_back(puzzleOf(problem, puzzle.board));
  CORNICE_NEED(checkPuzzles(own));
  return own;
}

Result<std::vector<RawBoard>> readRawBoards(const Problem& problem, std::string_view input) {
  std::string storage;
  return InputReader(problem, plainText(input, storage)).readAll();
}

Result<Puzzle> puzzleFrom(const Problem& problem, const RawBoard& raw) {
  const auto onLine = [&](int row, const Error& error) {
    return failureAt({.line = raw.lines[row]}, error.reason);
  };
  const std::string plain = problem.open + problem.start + problem.goal;
  Board board(raw.width, raw.height);
  std::string portalsMet;
  for (const Square square : squaresOf(board)) {
    const char symbol = raw.symbols[indexOf(board, square)];
    if (problem.wall.contains(symbol)) {
      board.setWall(square);
    } else if (!plain.contains(symbol)) {
      const Result<Special> special = specialFor(problem, symbol, portalsMet);
      if (!special) return onLine(square.y, special.error());
      board.setSpecial(square, *special);
    }
  }
  Result<void> sound = placeMarkers(problem, raw, board);
  Puzzle puzzle = puzzleOf(problem, std::move(board));
  if (sound) sound = checkPuzzle(puzzle);
  if (!sound) return onLine(0, sound.error());
  return puzzle;
}

Result<std::vector<Puzzle>> readBoards(const Problem& problem, std::string_view input) {
  CORNICE_TRY(boards, readRawBoards(problem, input));
  std::vector<Puzzle> puzzles;
  for (const RawBoard& raw : boards) {
    CORNICE_TRY(puzzle, puzzleFrom(problem, raw));
    puzzles.push_back(std::move(puzzle));
  }
  return puzzles;
}

Result<std::string> writeBoards(const Problem& problem, std::span<const Puzzle> puzzles) {
  using enum Problem::Cases;
  if (problem.cases == one && puzzles.size() != 1) return failure(oneBoardOnly);
  std::string text = problem.cases == counted ? std::to_string(puzzles.size()) + '\n' : "";
  for (const Puzzle& puzzle : puzzles) CORNICE_NEED(writeBoard(text, problem, puzzle.board));
  if (problem.cases == untilZeros) text += lineFor(problem, problem.input.front(), {}, true);
  return text;
}

}  // namespace cornice::problems
