// The decoder of a pack's link. An input is a payload, or else the puzzles to make one of, since
// chance would never hit on the four bytes that close it.

#include "formats/link/pack.hpp"

#include "board/squares.hpp"
#include "cornice.hpp"
#include "formats/link/alphabet.hpp"
#include "formats/link/link.hpp"
#include "formats/scanning/lines.hpp"
#include "formats/title.hpp"
#include "input.hpp"
#include "properties.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/words.hpp"
#include "targets.hpp"

namespace cornice::fuzz {
namespace {

enum Way : char { asPayload, asPuzzles, asPayload3, asPuzzles3, ways };

Result<Reading> tried(std::string_view payload, PackVersion version) {
  const std::string checked = (version == PackVersion::two ? "v2-" : "v3-") + toBase64Url(payload);
  auto reading = read(checked + linkChecksum(checked), {.format = "link"});
  expectSound(reading);
  return reading;
}

/// The rest of the input, a square a byte, gives any symbol to the squares that can have one.
void addVersion3(Puzzle& puzzle, std::string_view input) {
  puzzle.diagonals = static_cast<Diagonals>(takeChoice(input, 4));
  puzzle.note = puzzle.name + puzzle.name + puzzle.name;
  Board& board = puzzle.board;
  for (const Square square : squaresOf(board)) {
    if (board.isWall(square) || square == board.start || square == board.goal) continue;
    board.setSpecial(square, static_cast<Special>(takeChoice(input, 128)));
  }
}

/// The title and the puzzles need not be sound.
bool triedPuzzles(std::string_view input, PackVersion version) {
  const bool play = takeChoice(input, 2) == 1;
  const std::vector<char> titleBytes = takePart(input);
  const std::string_view title(titleBytes);
  std::vector<Puzzle> puzzles;
  std::size_t apart = 0;
  do {
    Puzzle& puzzle =
        puzzles.emplace_back(static_cast<Rules>(takeChoice(input, ruleSets().size() + 1)));
    if (const int limit = takeChoice(input)) puzzle.maxThrows = limit * limit / 4 + 1;
    const std::vector<char> name = takePart(input);
    puzzle.name = std::string_view(name);
    const std::vector<char> boardBytes = takePart(input);
    std::string_view board(boardBytes);
    puzzle.board = takeBoard(board, 70);
    if (version == PackVersion::three) addVersion3(puzzle, board);
    apart += writeLink(puzzle, {.base = ""}).size();
  } while (!input.empty() && puzzles.size() < 8);

  const auto reading = tried(writePackPayload(puzzles, title, play, version), version);
  const bool sound = checkPuzzles(puzzles) && checkTitle(title);
  expect(reading.has_value() == sound, "only a sound pack is read");
  if (!reading) return false;
  expect(reading->puzzles == puzzles && reading->title == title && reading->play == play,
         "a pack's link keeps all");
  expect(writePackLink(puzzles, {.base = ""})->size() <= apart,
         "a pack's link is no longer than its boards' links");
  return true;
}

bool run(std::string_view input) {
  const int way = takeChoice(input, ways);
  const PackVersion version = way < asPayload3 ? PackVersion::two : PackVersion::three;
  if (way == asPuzzles || way == asPuzzles3) return triedPuzzles(input, version);
  return tried(input, version).has_value();
}

Seeds seeds() {
  const std::string puzzle = words("\1\6Name", separator, "\5\5\1\1\4\4walls", separator);
  Seeds inputs{words(char{asPuzzles}, "\1Title", separator, puzzle, puzzle)};
  const std::string golden =
      contentsOf("tests/golden/pack-links.txt") + contentsOf("tests/golden/links3.txt");
  inputs.push_back(words(char{asPuzzles3}, "\1Title", separator, "\3\6Name", separator,
                         "\2\2\1\1\2\2\1\4\2a9*W<", separator));
  for (Lines lines(golden); !lines.atEnd();) {
    const std::string_view link = lines.take().text;
    std::string_view payload = link.substr(3);
    payload.remove_suffix(linkChecksumLength);
    inputs.push_back(words(char{link.starts_with("v2") ? asPayload : asPayload3},
                           fromBase64Url(payload).value()));
  }
  return inputs;
}

}  // namespace

const Target packTarget{"pack", run, seeds};

}  // namespace cornice::fuzz
