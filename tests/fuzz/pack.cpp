// The decoder of a pack's link. An input is a payload, or else the puzzles to make one of, since
// chance would never hit on the four bytes that close it.

#include "formats/link/pack.hpp"

#include "cornice.hpp"
#include "formats/link/alphabet.hpp"
#include "formats/link/link.hpp"
#include "formats/scanning/lines.hpp"
#include "formats/title.hpp"
#include "input.hpp"
#include "properties.hpp"
#include "rules/checks.hpp"
#include "support/words.hpp"
#include "targets.hpp"

namespace cornice::fuzz {
namespace {

enum Way : char { asPayload, asPuzzles, ways };

Result<Reading> tried(std::string_view payload) {
  const std::string checked = "v2-" + toBase64Url(payload);
  auto reading = read(checked + linkChecksum(checked), {.format = "link"});
  expectSound(reading);
  return reading;
}

/// The title and the puzzles need not be sound.
bool triedPuzzles(std::string_view input) {
  const bool play = takeChoice(input, 2) == 1;
  const std::vector<char> titleBytes = takePart(input);
  const std::string_view title(titleBytes);
  std::vector<Puzzle> puzzles;
  std::size_t apart = 0;
  do {
    Puzzle& puzzle = puzzles.emplace_back(static_cast<Rules>(takeChoice(input, 4)));
    if (const int limit = takeChoice(input)) puzzle.maxThrows = limit * limit / 4 + 1;
    const std::vector<char> name = takePart(input);
    puzzle.name = std::string_view(name);
    const std::vector<char> boardBytes = takePart(input);
    std::string_view board(boardBytes);
    puzzle.board = takeBoard(board, 70);
    apart += writeLink(puzzle, {.base = ""}).size();
  } while (!input.empty() && puzzles.size() < 8);

  const auto reading = tried(writePackPayload(puzzles, title, play));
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
  return takeChoice(input, ways) == asPayload ? tried(input).has_value() : triedPuzzles(input);
}

Seeds seeds() {
  const std::string puzzle = words("\1\6Name", separator, "\5\5\1\1\4\4walls", separator);
  Seeds inputs{words(char{asPuzzles}, "\1Title", separator, puzzle, puzzle)};
  const std::string golden = contentsOf("tests/golden/pack-links.txt");
  for (Lines lines(golden); !lines.atEnd();) {
    std::string_view payload = lines.take().text.substr(3);
    payload.remove_suffix(linkChecksumLength);
    inputs.push_back(words(char{asPayload}, fromBase64Url(payload).value()));
  }
  return inputs;
}

}  // namespace

const Target packTarget{"pack", run, seeds};

}  // namespace cornice::fuzz
