// The link decoder. An input's first byte says how the rest becomes a link. Chance would never hit
// on a checksum, nor on the four bytes that close a payload, so the later ways supply them.

#include "formats/link/link.hpp"

#include "cornice.hpp"
#include "formats/link/alphabet.hpp"
#include "formats/scanning/lines.hpp"
#include "input.hpp"
#include "properties.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/words.hpp"
#include "targets.hpp"

namespace cornice::fuzz {
namespace {

enum Way : char { asLink, asUnsealedFragment, asPayload, asPuzzle, ways };

std::string sealed(std::string_view fragment) { return words(fragment, linkChecksum(fragment)); }

/// Each field may be anything that a payload has the bits for, so the puzzle need not be sound.
Puzzle puzzleFrom(std::string_view input) {
  Puzzle puzzle{.rules = static_cast<Rules>(takeChoice(input, ruleSets().size() + 1))};
  if (const int limit = takeChoice(input)) puzzle.maxThrows = limit * limit / 4 + 1;
  const std::vector<char> name = takePart(input);
  puzzle.name = std::string_view(name);
  puzzle.board = takeBoard(input, 70);
  return puzzle;
}

/// The place and the new byte come from the link's checksum, so every link has its own.
void expectChangeIsSeen(const std::string& link, const std::vector<Puzzle>& puzzles) {
  unsigned choice = 0;
  for (const char digit : linkChecksum(link)) choice = choice * 62 + digit;
  const std::size_t at = choice / 256 % link.size();
  for (const char byte : {static_cast<char>(choice), linkAlphabet[choice % linkAlphabet.size()]}) {
    const std::string changed = std::string(link).replace(at, 1, 1, byte);
    const auto reading = read(changed);
    expect(!reading || reading->puzzles == puzzles, words("this is no other puzzle: ", changed));
    if (!reading) expectSound(reading.error());
  }
}

Result<Reading> tried(std::string_view link) {
  auto reading = read(link, {.format = "link"});
  expectSound(reading);
  if (reading) expect(read(link).has_value(), "what reads as a link is recognised as one");
  return reading;
}

bool triedPuzzle(const Puzzle& puzzle) {
  const bool play = puzzle.name.size() % 2 == 1;
  const std::string link = writeLink(puzzle, {.play = play});
  const auto reading = tried(link);
  expect(reading.has_value() == checkPuzzle(puzzle).has_value(), "only a sound puzzle is read");
  if (!reading) return false;
  expect(reading->puzzles == std::vector{puzzle} && reading->play == play, "a link keeps all");
  expectChangeIsSeen(link, reading->puzzles);
  expectChangeIsSeen(link.substr(link.find('#') + 1), reading->puzzles);
  return true;
}

bool run(std::string_view input) {
  switch (takeChoice(input, ways)) {
    case asLink: return tried(input).has_value();
    case asUnsealedFragment: return tried(sealed(input)).has_value();
    case asPayload: return tried(sealed("v1-" + toBase64Url(input))).has_value();
    default: return triedPuzzle(puzzleFrom(input));
  }
}

Seeds seeds() {
  Seeds inputs{words(char{asPuzzle}, "\1\6Name", separator, "\5\5\1\1\4\4walls")};
  const std::string golden = contentsOf("tests/golden/links.txt");
  for (Lines lines(golden); !lines.atEnd();) {
    std::string_view line = lines.take().text;
    const std::string_view fragment = takeWord(line);
    const std::string_view unsealed = fragment.substr(0, fragment.size() - linkChecksumLength);
    inputs.push_back(words(char{asLink}, "(", WriteOptions{}.base, '#', fragment, ")."));
    inputs.push_back(words(char{asUnsealedFragment}, unsealed));
    inputs.push_back(words(char{asPayload}, fromBase64Url(unsealed.substr(3)).value()));
  }
  return inputs;
}

}  // namespace

const Target linkTarget{"link", run, seeds};

}  // namespace cornice::fuzz
