#include "formats/link/link.hpp"

#include <catch2/catch_test_macros.hpp>

#include <cctype>
#include <fstream>
#include <sstream>

#include "board/limits.hpp"
#include "formats/link/alphabet.hpp"
#include "formats/link/payload.hpp"
#include "rules/registry.hpp"
#include "support/boards.hpp"
#include "support/links.hpp"
#include "support/words.hpp"

namespace cornice::test {
namespace {

std::string fragmentOf(const Puzzle& puzzle, bool play = false) {
  return writeLink(puzzle, {.base = "", .play = play}).substr(1);
}

/// Empty if the link is read.
std::string refusal(std::string_view link) { return readLink(link).error_or(Error{}).cause; }

/// A fragment whose checksum is right, whatever it holds.
std::string sealed(std::string_view payload) {
  const std::string checked = "v1-" + toBase64Url(payload);
  return checked + linkChecksum(checked);
}

Puzzle anyPuzzle(Random& random, int maxSide) {
  constexpr std::array names{"", "", "x", "Crème brûlée 迷路 🥌"};
  Puzzle puzzle{.rules = random.pick(ruleSets()).rules, .board = anyBoard(random, maxSide, 100)};
  if (random.percent(50)) puzzle.maxThrows = random.between(1, maxThrowLimit);
  puzzle.name = random.pick(names);
  return puzzle;
}

/// A random walk makes every spanning tree equally likely, so no kind of maze compresses worse.
Board uniformMaze(int side, Random& random) {
  Board board = scatteredBoard(side, side, 100, random);
  board.setWall(board.start);
  board.setWall(board.goal);
  board.start = {1, 1};
  board.goal = {side - 2, side - 2};
  board.setWall(board.start, false);
  Square at = board.start;
  for (int closed = (side / 2) * (side / 2) - 1; closed > 0;) {
    const Direction heading = random.pick(directions);
    const Square next = at + heading + heading;
    if (!board.contains(next)) continue;
    if (board.isWall(next)) {
      board.setWall(at + heading, false);
      board.setWall(next, false);
      --closed;
    }
    at = next;
  }
  return board;
}

Puzzle example() { return {.board = drawn("#######/S..#..#/#.##.##/#.....E"), .name = "Hedge"}; }

}  // namespace

TEST_CASE("a link reads back as the same puzzle", "[link]") {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    const Puzzle puzzle = anyPuzzle(random, maxCurlingSide);
    const bool play = random.percent(50);
    const std::string link = writeLink(puzzle, {.play = play});
    CAPTURE(link);
    REQUIRE(looksLikeLink(link));
    REQUIRE(link.find_first_not_of(linkAlphabet, link.find('#') + 1) == std::string::npos);
    REQUIRE(std::isalnum(link.back()));
    const Result<Reading> reading = readLink(link);
    REQUIRE(reading);
    REQUIRE(reading->puzzles == std::vector{puzzle});
    REQUIRE(reading->play == play);
  }
}

TEST_CASE("a link holds the largest sides and the longest name", "[link]") {
  Random random(2);
  Puzzle puzzle;
  for (int length = 0; length < maxNameLength; ++length) puzzle.name += "🥌";
  for (const auto& [width, height] : {std::pair{maxBoardSide, 9}, std::pair{9, maxBoardSide}}) {
    for (const int percent : {0, 50, 100}) {
      puzzle.board = scatteredBoard(width, height, percent, random);
      CHECK(readLink(fragmentOf(puzzle)).value_or(Reading{}).puzzles == std::vector{puzzle});
    }
  }
}

TEST_CASE("released links keep their meaning and their spelling", "[link]") {
  std::ifstream golden(CORNICE_SOURCE_DIR "/tests/golden/links.txt");
  int count = 0;
  for (std::string line; std::getline(golden, line); ++count) {
    std::istringstream fields(line);
    std::string fragment, rules, limit, mode, rows, name;
    fields >> fragment >> rules >> limit >> mode >> rows >> std::ws;
    std::getline(fields, name);
    Puzzle puzzle{.rules = rulesNamed(rules).value(), .board = drawn(rows), .name = name};
    if (limit != "none") puzzle.maxThrows = std::stoi(limit);
    CHECK(readLink(fragment).value_or(Reading{}).puzzles == std::vector{puzzle});
    CHECK(fragmentOf(puzzle, mode == "play") == fragment);
  }
  CHECK(count > 0);

  // Large enough for the tallies to halve.
  Puzzle large{.board = Board(300, 200)};
  for (int x = 1; x < 300; x += 59) large.board.setWall({x, x * x % 200});
  CHECK(fragmentOf(large) == "v1-LtTzj__7UOOl7Tq_BBd8mYY6qQUUkJbBEmVim8");
}

TEST_CASE("links are short", "[link]") {
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    const Board scattered = scatteredBoard(40, 40, 50, random);
    CHECK(fragmentOf({.rules = Rules::curling, .board = scattered, .maxThrows = 10}).size() <= 300);
    CHECK(fragmentOf({.board = uniformMaze(101, random)}).size() <= 900);
  }
}

TEST_CASE("a link that is cut or changed is refused", "[link]") {
  const std::string link = writeLink(example(), {});
  const std::size_t fragment = link.find('#') + 1;
  for (std::size_t at = fragment; at < link.size(); ++at) {
    CAPTURE(at);
    REQUIRE(!readLink(link.substr(0, at)));
    REQUIRE(!readLink(std::string(link).erase(at, 1)));
    for (char other = ' '; other <= '~'; ++other) {
      if (other == link[at]) continue;
      std::string changed = link;
      changed[at] = other;
      REQUIRE(!readLink(changed));
      REQUIRE(looksLikeLink(changed.substr(fragment)));
    }
  }
}

TEST_CASE("a payload of the wrong length is refused even if its checksum is right", "[link]") {
  Random random(4);
  for (int round = 0; round < 100; ++round) {
    const std::string payload = writeLinkPayload(anyPuzzle(random, 20), false);
    REQUIRE(readLink(sealed(payload)));
    REQUIRE(refusal(sealed(payload + '\0')).contains("damaged"));
    for (std::size_t size = 0; size < payload.size(); ++size) {
      REQUIRE(refusal(sealed(payload.substr(0, size))).contains("damaged"));
    }
  }
}

TEST_CASE("a link to a malformed puzzle says what is wrong", "[link]") {
  CHECK(refusal(fragmentOf({.rules = Rules::curling, .board = Board(65, 2)})).contains("64 x 64"));
  CHECK(refusal(fragmentOf({.board = Board(1, 1)})).contains("no room"));
  CHECK(refusal(fragmentOf({.board = Board(2, 1), .maxThrows = 10000})).contains("throw limit"));
  CHECK(refusal(fragmentOf({.board = Board(2, 1), .name = "\xff"})).contains("UTF-8"));
  Board outside(3, 1);
  outside.goal.x = 3;
  CHECK(refusal(fragmentOf({.board = outside})).contains("outside"));
}

TEST_CASE("a link from the future asks for a newer Cornice", "[link]") {
  CHECK(refusal("https://example.org/#v4-AAAA") ==
        "the link is in format 4, which needs a newer Cornice");
  CHECK(refusal(fragmentOf({.rules = Rules{200}, .board = Board(2, 1)})).contains("newer"));
}

TEST_CASE("a link is found in what surrounds it", "[link]") {
  const std::string fragment = fragmentOf(example());
  CHECK(writeLink(example(), {.base = "file:///a.html?b#old"}) == "file:///a.html?b#" + fragment);
  for (const std::string& line :
       {fragment, "#" + fragment, "example.org/#" + fragment, words(" <", fragment, ">\r"),
        words("Try [this](https://example.org/#", fragment, ").")}) {
    CAPTURE(line);
    CHECK(looksLikeLink(line));
    CHECK(readLink(line).value_or(Reading{}).puzzles == std::vector{example()});
  }
  CHECK(looksLikeLink("https://example.org/"));
  CHECK(refusal("https://example.org/").contains("no puzzle"));
  for (const char* row : {"", "#", "####", "#S.E#", "SE", "#v..E", "v.-S", "2", "8 8", "1 0 2 3",
                          "11-1", "+--+--+", "cornice 1"}) {
    CAPTURE(row);
    CHECK(!looksLikeLink(row));
  }
}

TEST_CASE("the alphabets agree with their standards", "[link]") {
  CHECK(toBase64Url("foob\xfb\xff") == "Zm9vYvv_");
  CHECK(toBase64Url("fo") == "Zm8");
  CHECK(fromBase64Url("Zm8") == "fo");
  CHECK(!fromBase64Url("Zm9"));
  CHECK(!fromBase64Url("Zm9vA"));
  // CRC-32's check value, 0xcbf43926.
  CHECK(linkChecksum("123456789") == "DtjbWO");
}

}  // namespace cornice::test
