#include <catch2/catch_test_macros.hpp>

#include <fstream>
#include <iterator>
#include <vector>

#include "board/limits.hpp"
#include "cornice.hpp"
#include "formats/judge/output.hpp"
#include "formats/losses.hpp"
#include "rules/registry.hpp"
#include "support/boards.hpp"
#include "support/words.hpp"

namespace cornice::test {
namespace {

using Puzzles = std::vector<Puzzle>;

Puzzle maze(std::string_view rows) { return {Rules::maze, drawn(rows)}; }

Puzzle curling(std::string_view rows, std::optional<int> limit = contestThrowLimit) {
  return {Rules::curling, drawn(rows), limit};
}

Puzzles puzzlesIn(std::string_view input, const ReadOptions& options = {}) {
  const auto reading = read(input, options);
  if (!reading) FAIL(reading.error().message());
  return reading->puzzles;
}

std::string refusal(const auto& result) { return result ? "accepted" : result.error().message(); }

std::string replaced(std::string_view text, char old, std::string_view with) {
  std::string result;
  for (const char& byte : text) result += byte == old ? with : std::string_view(&byte, 1);
  return result;
}

/// With `everything`, also what judge input cannot keep.
Puzzles anyPuzzles(Random& random, bool everything) {
  constexpr std::array names{"", " a  b ", "\"", "x: \"y\" \\", "Ünï 🥌", "cornice 1"};
  Puzzles puzzles(random.between(1, 4));
  Rules rules = random.pick(std::array{Rules::maze, Rules::curling});
  for (Puzzle& puzzle : puzzles) {
    const int side = random.percent(80) ? 9 : std::min(ruleSetOf(rules).maxSide, 140);
    puzzle = {rules, anyBoard(random, side), ruleSetOf(rules).defaultLimit};
    if (!everything) continue;
    puzzle.maxThrows = std::nullopt;
    if (random.percent(60)) puzzle.maxThrows = random.between(1, maxThrowLimit);
    puzzle.name = random.pick(names);
    rules = random.pick(ruleSets()).rules;
  }
  return puzzles;
}

}  // namespace

TEST_CASE("seeded puzzles come back from every format, however the file was saved", "[formats]") {
  Random random(2);
  for (int round = 0; round < 100; ++round) {
    for (const Format format : {Format::judge, Format::text, Format::link}) {
      const Puzzles puzzles = anyPuzzles(random, format != Format::judge);
      const std::string text = write(puzzles, format).value();
      CHECK(lossesOf(puzzles, format).empty());
      for (const std::string& saved :
           {text, "\xef\xbb\xbf" + text, text + "\x1a", text.substr(0, text.size() - 1),
            replaced(text, '\n', "\r\n"), replaced(text, '\n', "\r"),
            "\n \n" + replaced(text, '\n', " \t\r\n\n  ")}) {
        CAPTURE(saved);
        REQUIRE(puzzlesIn(saved) == puzzles);
      }
    }
  }
}

TEST_CASE("judge input is written as the contests set it", "[formats]") {
  CHECK(write(Puzzles{maze("S#/.E/.."), maze("SE")}, Format::judge) ==
        "2\n2 3\nS#\n.E\n..\n2 1\nSE\n");
  CHECK(write(Puzzles{curling("102/300")}, Format::judge) == "3 2\n1 0 2\n3 0 0\n0 0\n");
}

TEST_CASE("judge input is read as people type it", "[formats]") {
  for (const char* input : {"3 2\n1 0 2\n3 0 0", "3\t2\n1\t0  2\n3 0 0\n0 0", "3 2\n102\n300\n"}) {
    CHECK(puzzlesIn(input) == Puzzles{curling("102/300")});
  }
  for (const char* input : {"3 2\n#.S\nE..\n", "1\n3 2\n# . S\nE . .\n"}) {
    CHECK(puzzlesIn(input) == Puzzles{maze("#.S/E..")});
  }
  CHECK(puzzlesIn("2 2\n2 3\n0 0\n0 0\n") == Puzzles{curling("23/00")});
  CHECK(read("2 1\n2 3\n0 0\n2 1\n3 2\n").value().notes ==
        std::vector<std::string>{"The \"0 0\" on line 3 ends the input; the rest was not read."});
}

TEST_CASE("seeded judge input is read as scanf would, wherever its lines end", "[formats]") {
  Random random(16);
  for (int round = 0; round < 200; ++round) {
    const Puzzles puzzles = anyPuzzles(random, false);
    const std::string line = replaced(write(puzzles, Format::judge).value(), '\n', " ");
    std::string wrapped = line;
    const int wordsALine = random.between(2, 40);
    for (int spaces = 0; char& byte : wrapped) {
      if (byte == ' ' && ++spaces % wordsALine == 0) byte = '\n';
    }
    for (const std::string& saved : {line, replaced(line, ' ', "\r\n"), wrapped}) {
      CAPTURE(saved);
      const auto reading = read(saved);
      CHECK(refusal(reading) == "accepted");
      CHECK((!reading || reading->puzzles == puzzles));
    }
  }
}

TEST_CASE("a name and a title keep their full-width characters", "[formats]") {
  Puzzles puzzles{maze("SE")};
  puzzles[0].name = "迷路\u3000１";
  const std::string title = "第１集\u00A0！";
  const Reading reading = read(write(puzzles, Format::text, {.title = title}).value()).value();
  CHECK(reading.puzzles == puzzles);
  CHECK(reading.title == title);
}

TEST_CASE("version 1 of the text format never changes", "[formats]") {
  std::ifstream file(CORNICE_SOURCE_DIR "/tests/golden/version1.txt", std::ios::binary);
  const std::string golden(std::istreambuf_iterator<char>(file), {});
  Puzzles puzzles{maze("#########/#.#.#.#.#/S.......E/#.#.#.#.#/#########"), curling("102113", 4),
                  curling("3/0/2", std::nullopt)};
  puzzles[0].name = R"( Café "Nº 2": \ <b> )";
  CHECK(puzzlesIn(golden) == puzzles);
  CHECK(write(puzzles, Format::text) == golden);
  CHECK(puzzlesIn("cornice 1\nsize: 2 x 1\nrules:curling\nSE") == Puzzles{curling("SE")});
}

TEST_CASE("an error names its place and its cause", "[formats]") {
  const std::string header = "cornice 1\nrules: curling\nsize: 2x1\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {" \r\n", "the input is empty"},
      {"0\n", "the input has no boards"},
      {"0 0\n", "the input has no boards"},
      {std::string(maxInputBytes + 1, '\n'), "the input is past the limit of 64 MiB"},
      {"\n  Dear Sir,", "line 2, column 3: not a known format"},
      {"2\n2 1\nSE\n3 2\nS.E\n..\n", "board 2, line 6, column 3: the row is short: it has 2"},
      {"1\r\n\r\n2 1\r\n SE.\r\n", "board 1, line 4, column 4: the row is longer"},
      {"1\r3 1\rSES\r", "board 1, line 3, column 3: a second start: the first is at 0,0"},
      {"2 2\n2 3\n0 3\n", "board 1, line 3, column 3: a second goal: the first is at 1,0"},
      {"1\n2 1\n.E\n", "board 1, line 3, column 1: the board has no start 'S'"},
      {"2 1\n2 0\n", "board 1, line 2, column 1: the board has no goal '3'"},
      {"1\n3 1\nS?E\n", "board 1, line 3, column 2: '?' is not a square"},
      {"1\n3 1\nS█E\n", "board 1, line 3, column 2: U+2588 is not a square"},
      {"1\n3 1\nS\x80"
       "E\n",
       "board 1, line 3, column 2: the byte 0x80 is not a square"},
      {"1\n4 1\nS. E\n", "board 1, line 3, column 3: a space is not a square"},
      {"4 1\n2 10 3\n", "board 1, line 2, column 4: expected a space between squares"},
      {"1\n2 3\nSE\n", "board 1, line 4, column 1: the input ends after 1 of the board's 3 rows"},
      {"2\n2 1\nSE\n", "board 2, line 4, column 1: the input ends, but its first line promises 2"},
      {"1\n2 1\nSE\n2 1\nSE\n", "board 2, line 4, column 1: the input goes on"},
      {"2\n2 1\nSE\n..\n", "board 2, line 4, column 1: expected a board's width and height"},
      {"1\n-2 1\nSE\n", "board 1, line 2, column 1: expected a board's width and height"},
      {"1\n1 1\nS\n", "board 1, line 2, column 1: 1 x 1 has no room"},
      {"65 1\n", "board 1, line 1, column 1: 65 x 1 is past the limit of 64 x 64"},
      {"1\n4294967298 1\nSE",
       "board 1, line 2, column 1: 4294967298 x 1 is past the limit of 4096"},
      {"cornice 4\n", "board 1, line 1, column 1: this is version 4"},
      {"cornice 1\nrules: golf\n", "board 1, line 2, column 8: unknown rules"},
      {"cornice 1\nsize: 2\n", "board 1, line 2, column 7: expected a size"},
      {"cornice 1\nsize: 2x1\nSE\n", "board 1, line 3, column 1: expected a \"rules:\" line"},
      {"cornice 1\nrules: maze\nSE\n", "board 1, line 3, column 1: expected a \"size:\" line"},
      {header + "size: 2x1\n", "board 1, line 4, column 1: a second \"size\" line"},
      {header + "colour: red\n", "board 1, line 4, column 1: unknown field"},
      {header + "max-throws: 0\n", "board 1, line 4, column 13: the throw limit must be"},
      {header + "name: bare\n", "board 1, line 4, column 7: the name must be in double quotes"},
      {header + "name: \"\a\"\n", "board 1, line 4, column 7: the name has a control character"},
      {header + "SE\n..\n", "board 2, line 5, column 1: expected \"cornice 1\""},
      {write(Puzzles{maze("SE")}, Format::link).value() + "\nv1-AAAA", "board 2, line 3: the link"},
  };
  for (const auto& [input, opening] : cases) {
    const std::string message = refusal(read(input));
    CAPTURE(message, opening);
    CHECK(message.starts_with(opening));
  }
}

TEST_CASE("long runs of white space keep the lines and columns in step", "[formats]") {
  for (int length = 0; length < 500; ++length) {
    for (const char* end : {"\n", "\r", "\r\n", " \n"}) {
      const std::string blanks(length, ' ');
      const std::string gap = replaced(std::string(length + 1, '\n'), '\n', end);
      const Error error = read(words("1\n2 1", blanks, gap, blanks, "S?", blanks)).error();
      REQUIRE(std::pair{error.line, error.column} == std::pair{length + 3, length + 2});
    }
  }
}

TEST_CASE("a file that is cut short is never another puzzle", "[formats]") {
  const Puzzles puzzles{maze("S#./..E"), maze("E./.S/##")};
  for (const Format format : {Format::judge, Format::text, Format::link}) {
    const std::string text = write(puzzles, format).value();
    for (std::size_t length = 0; length + 1 < text.size(); ++length) {
      const auto reading = read(text.substr(0, length));
      CHECK((!reading || (format != Format::judge && reading->puzzles == Puzzles{puzzles[0]})));
    }
  }
}

TEST_CASE("options override the input", "[formats]") {
  CHECK(puzzlesIn("1\n2 1\nSE", {.rules = Rules::curling}) == Puzzles{curling("SE")});
  CHECK(puzzlesIn("2 1\n2 3", {.rules = Rules::maze}) == Puzzles{maze("SE")});
  CHECK(puzzlesIn("1\n3 1\nS.E", {.start = Square{1, 0}}) == Puzzles{maze(".SE")});
  CHECK(puzzlesIn("1\n3 1\n...", {.start = Square{2, 0}, .goal = Square{0, 0}}) ==
        Puzzles{maze("E.S")});
  CHECK(refusal(read("1\n3 1\nS#E", {.goal = Square{1, 0}})) ==
        "board 1: the goal 1,0 is in a wall");

  const std::string wide = "2" + std::string(63, '0') + "3";
  CHECK(puzzlesIn("65 1\n" + wide, {.rules = Rules::maze}) == Puzzles{maze(wide)});
  CHECK(
      refusal(read(write(Puzzles{maze(wide)}, Format::link).value(), {.rules = Rules::curling})) ==
      "board 1: 65 x 1 is past the limit of 64 x 64 for curling");
}

TEST_CASE("write refuses what it could not read back", "[formats]") {
  CHECK(refusal(write({}, Format::text)) == "there is no puzzle to write");
  CHECK(refusal(write(Puzzles{maze("SE"), curling("SE")}, Format::judge))
            .starts_with("one judge file"));
  CHECK(refusal(write(Puzzles{maze("SE"), curling("SE", 0)}, Format::text))
            .starts_with("board 2: the throw limit"));
}

TEST_CASE("judge input loses a name and an unusual limit", "[formats]") {
  Puzzles puzzles{curling("SE"), curling("SE", std::nullopt)};
  puzzles[0].name = "First";
  const std::vector<Message> losses = lossesOf(puzzles, Format::judge);
  REQUIRE(losses.size() == 2);
  CHECK(losses[0].english() == "Judge input does not keep the throw limit: it reads back as 10.");
  CHECK(losses[1].code == "judge-loses-name");
}

TEST_CASE("a damaged link has a place only among other lines", "[formats]") {
  const std::string whole = write(Puzzles{maze("SE")}, Format::link).value();
  const std::string cut = whole.substr(0, whole.size() - 3) + '\n';
  const Error alone = read(cut).error();
  CHECK(alone.code == "link-damaged");
  CHECK(alone.message() == alone.cause);
  CHECK(refusal(read(cut + whole)).starts_with("board 1, line 1: the link is damaged"));
  CHECK(refusal(read(whole + cut)).starts_with("board 2, line 2: the link is damaged"));
}

TEST_CASE("options settle a doubt, and the guesses come as text and as data", "[formats]") {
  const std::string_view input = "#####\n#S?E#\n#####\n";
  const Error doubt = read(input).error();
  CHECK(doubt.code == "doubtful-symbol");
  CHECK(doubt.message() == "line 2, column 3: '?' could be a wall or an open square");
  CHECK(read(input, {.wall = "?"}).value().puzzles[0].board.isWall({2, 1}));

  const Reading reading = examine(input, {.format = "drawing", .open = "?"}).value();
  CHECK(reading.puzzles[0].board.isOpen({2, 1}));
  REQUIRE(reading.notes.size() == 3);
  CHECK(reading.notes[1] == "Symbols: wall is '#', open is '?', start is 'S', goal is 'E'.");
  CHECK(reading.messages.at(1).code == "took-symbols");
  CHECK(read(input, {.format = "pdf"}).error().code == "unknown-input-format");
}

TEST_CASE("judge output tells a stopped search from no route", "[formats]") {
  const Route solved{.outcome = Outcome::solved, .count = 6};
  CHECK(judgeLine({.shortest = solved, .left = Route{Outcome::loops}, .right = solved}) ==
        "-1 6 6");
  CHECK(judgeLine({{Outcome::impossible}}) == "-1");
  CHECK(judgeLine({{Outcome::overLimit}}) == "-1");
  CHECK(judgeLine({{Outcome::stopped}}) == "?");
}

}  // namespace cornice::test
