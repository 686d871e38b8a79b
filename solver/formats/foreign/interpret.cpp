#include "formats/foreign/interpret.hpp"

#include <algorithm>
#include <utility>

#include "formats/encoding.hpp"
#include "formats/markers.hpp"
#include "formats/settings.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "rules/rings.hpp"
#include "support/try.hpp"

namespace cornice {
namespace {

/// Fills `reading.symbols`. In a preview a doubt is only a note, since the user can settle it
/// there.
Result<void> settleMeanings(const Sheet& sheet, const Legend& legend, const ReadOptions& options,
                            Reading& reading) {
  const bool wallsKnown = std::ranges::count(legend.meanings, Meaning::wall) > 0;
  for (std::size_t index = 0; index < sheet.symbols().size(); ++index) {
    const Sheet::Symbol& symbol = sheet.symbols()[index];
    std::optional<Meaning> meaning = chosenMeaning(symbol.code, options);
    if (!meaning) meaning = legend.meanings[index];
    if (!meaning) {
      const std::string doubt = describeSymbol(symbol.code) + " could be a wall or an open square";
      if (!options.preview) return failureAt(symbol.first, doubt, ": list it in --wall or --open");
      reading.notes.push_back(words("Check the symbols: ", doubt, "."));
      reading.doubtful = true;
      meaning = !wallsKnown && index == 0 ? Meaning::wall : Meaning::open;
    }
    reading.symbols.push_back({utf8Of(symbol.code), *meaning, symbol.count});
  }
  return {};
}

/// "Symbols: wall is '#', open is a space."
std::string legendNote(const Sheet& sheet, const Reading& reading) {
  std::string list;
  for (std::size_t meaning = 0; meaning < meaningNames.size(); ++meaning) {
    std::string symbols;
    for (std::size_t index = 0; index < reading.symbols.size(); ++index) {
      if (reading.symbols[index].meaning != static_cast<Meaning>(meaning)) continue;
      symbols += words(symbols.empty() ? "" : " or ", describeSymbol(sheet.symbols()[index].code));
    }
    if (symbols.empty()) continue;
    list += words(list.empty() ? "" : ", ", meaningNames[meaning], " is ", symbols);
  }
  return words("Symbols: ", list, ".");
}

void noteChoices(const Sheet& sheet, Rules rules, const ReadOptions& options, Reading& reading) {
  reading.notes.push_back(legendNote(sheet, reading));
  if (options.rules) return;
  reading.notes.push_back(words("Took the rules to be ", ruleSetOf(rules).name, "."));
  if (sheet.has('2') && sheet.has('3') && sheet.has('0')) {
    reading.notes.emplace_back("If it is a curling board, add --rules curling.");
  }
}

/// Fails if a second square has that meaning.
Result<void> checkSingle(const Sheet& sheet, Meaning marker, Square first, const Reading& reading) {
  bool seen = false;
  for (std::size_t index = 0; index < reading.symbols.size(); ++index) {
    if (reading.symbols[index].meaning != marker) continue;
    const Sheet::Symbol& symbol = sheet.symbols()[index];
    if (seen || symbol.count > 1) {
      return failureAt(seen ? symbol.first : symbol.second, "a second ",
                       meaningNames[static_cast<int>(marker)], ": the first is at ", first);
    }
    seen = true;
  }
  return {};
}

/// The search for any one of the goals passes the nearest on its way.
void aimAtNearest(Board& board, const Board& goals) {
  std::optional<Square> nearest;
  searchInRings(
      board,
      [&](Square from, Direction heading) {
        return board.isOpen(from + heading) ? from + heading : from;
      },
      [&](Square to, Square /*from*/) {
        if (!nearest && goals.isWall(to)) nearest = to;
      });
  board.goal = nearest.value_or(board.goal);
}

/// Walls on three sides suggest that the fourth was lost.
bool lacksBottomWall(const Board& board) {
  const auto gaps = [&](Square at, Direction heading) {
    int count = 0;
    for (; board.contains(at); at = at + heading) count += board.isWall(at) ? 0 : 1;
    return count;
  };
  const int sides = gaps({0, 0}, Direction::east) + gaps({0, 0}, Direction::south) +
                    gaps({board.width() - 1, 0}, Direction::south);
  return board.height() > 2 && sides <= 2 && gaps({0, board.height() - 1}, Direction::east) > 2;
}

}  // namespace

Result<void> interpret(const Sheet& sheet, const Legend& legend, const ReadOptions& options,
                       Reading& reading) {
  CORNICE_NEED(settleMeanings(sheet, legend, options, reading));
  const Rules rules = options.rules.value_or(legend.rules);
  CORNICE_NEED(checkSize(rules, sheet.width(), sheet.height()));

  Board board(sheet.width(), sheet.height());
  Board goals = board;
  int goalCount = 0;
  Marks marks;
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; const std::uint8_t index : sheet.rows()[y]) {
      const Square square{x++, y};
      const Meaning meaning = reading.symbols[index].meaning;
      board.setWall(square, meaning == Meaning::wall);
      if (meaning == Meaning::start && !marks.start) marks.start = square;
      if (meaning != Meaning::goal) continue;
      if (goalCount++ == 0) marks.goal = square;
      goals.setWall(square);
    }
  }
  if (marks.start && !options.start) {
    CORNICE_NEED(checkSingle(sheet, Meaning::start, *marks.start, reading));
  }
  if (marks.goal && !options.goal && !legend.nearestGoal) {
    CORNICE_NEED(checkSingle(sheet, Meaning::goal, *marks.goal, reading));
  }
  if (board.height() == 1 && !(marks.start && marks.goal) && !(options.start && options.goal)) {
    return failureAt(sheet.symbols().front().first,
                     "not a board: a single row needs a start and a goal");
  }

  if (!options.preview) noteChoices(sheet, rules, options, reading);
  if (rules == Rules::maze && lacksBottomWall(board)) {
    reading.notes.emplace_back("The maze has no bottom wall: check that the input is whole.");
  }
  CORNICE_NEED(placeMarkers(board, marks, options, reading));
  if (goalCount > 1 && !options.goal && board.isOpen(board.start)) {
    aimAtNearest(board, goals);
    reading.notes.push_back(
        words("Of the ", goalCount, " goals, took the nearest by route: ", board.goal, "."));
  }
  reading.puzzles.push_back({rules, std::move(board), ruleSetOf(rules).defaultLimit});
  return {};
}

}  // namespace cornice
