#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <utility>
#include <vector>

#include "board/utf8.hpp"
#include "cornice.hpp"
#include "formats/preview.hpp"
#include "support/boards.hpp"

namespace cornice::test {
namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

/// The board, or the error.
std::string outcomeOf(std::string_view input, const ReadOptions& options = {}) {
  const auto reading = read(input, options);
  return reading ? drawing(reading->puzzles.at(0).board) : reading.error().message();
}

bool notes(std::string_view input, std::string_view part) {
  return std::ranges::any_of(read(input).value().notes,
                             [&](const std::string& note) { return note.contains(part); });
}

std::string withLineEnds(std::string_view text, std::string_view end) {
  std::string result;
  for (const char& byte : text) result += byte == '\n' ? end : std::string_view(&byte, 1);
  return result;
}

std::string withHardSpaces(std::string text) {
  for (std::size_t at = 0; (at = text.find(' ', at)) != std::string::npos;) {
    text.replace(at, 1, "\u00A0");
  }
  return text;
}

std::string inUtf16(std::string_view text, bool bigEndian) {
  std::string bytes;
  while (!text.empty()) {
    const char32_t code = takeCodePoint(text).value();
    for (const bool high : {bigEndian, !bigEndian}) bytes += static_cast<char>(code >> 8 * high);
  }
  return bytes;
}

const std::string bend = "#S###/#...#/###E#";
const std::string cells = "#####/#S..#/###.#/#E..#/#####";

const Cases fixtures{
    {"#S###\n#...#\n###E#\n", bend},
    {"%s%%%\n%   %\n%%%g%\n", bend},
    {"XAXXX\nX...X\nXXXBX\n", bend},
    {"*a***\n*   *\n***b*\n", bend},
    {"@S@@@\n@...@\n@@@F@\n", bend},
    {"█ ███\n█   █\n███ █\n", bend},
    {"██  ██████\n██      ██\n██████  ██\n", bend},
    {"⬛\uFE0F⬜\uFE0F⬛⬛⬛\n⬛⬜⬜⬜⬛\n⬛⬛⬛⬜⬛\n", bend},
    {"╷ ╶─┐\n│   │\n└─╴ ╵\n", bend},
    {"# S # # #\n# . . . #\n# # # E #\n", bend},
    {"# S # # #\n#       #\n# # # E #\n", bend},
    {"##S\n#\n  #\nE##\n", "##S/#../..#/E##"},
    {"%%%%%%\n%.oP.%\n%%G%%%\n", "######/#..SE#/##.###"},
    {"0S000\n0...0\n000F0\n", bend},
    {"00000\nS...F\n", "#####/S...E"},
    {"+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n", cells},
    {"o--o--o\n|S    |\no--o  o\n| G   |\no--o--o\n", cells},
    {"+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+\n", cells},
    {"+  +--+\n|     |\n+--+  +\n", bend},
    // The goal behind the wall is the closer one, but not by route.
    {"+-+-+-+-+\n|G|S   G|\n+ +-+-+ +\n|       |\n+-+-+-+-+\n",
     "#########/#.#S...E#/#.#####.#/#.......#/#########"},
    {"10111\n10001\n11101\n", bend},
    {"1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n", bend},
    {"1,2,1,1,1\n1,0,0,0,1\n1,1,1,3,1\n", bend},
    {"2,3,0\n1,1,0\n0,0,0\n", "SE./##./..."},
    {"sep=;\n1;0;1;1;1;\n1;0;0;0;1;\n1;1;1;0;1;\n;;;;;\n", bend},
    {"1\t0\t1\t1\t1\n1\t0\t0\t0\t1\n1\t1\t1\t0\t1\n", bend},
    {"1\t\t1\t1\t1\n1\t\t\t\t1\n1\t1\t1\t\t1\n", bend},
    {"X\tX\tS\n\t\t\tX\nE\tX\t\t\n", "##S./...#/E#.."},
    {"\"1\",\"0\",\"1\"\n\"1\",\"0\",\"1\"\n", "#S#/#E#"},
    {"1.0, 0.0, 1.0\n1E0, 0.000e+00, 1.\n", "#S#/#E#"},
    {"TRUE,FALSE,TRUE\nTRUE,FALSE,TRUE\n", "#S#/#E#"},
    {",0,1,2,3,4\n0,1,0,1,1,1\n1,1,0,0,0,1\n2,1,1,1,0,1\n", bend},
    {"| A | B | C |\n|---|---|---|\n| 1 | 0 | 1 |\n| 1 | 0 | 1 |\n", "#S#/#E#"},
    {"[[1,0,1,1,1],[1,0,0,0,1],[1,1,1,0,1]]\n", bend},
    {"{\n \"size\": [3, 2],\n \"grid\": [\n  [1, 0, 1],\n  [1, 0, 1]\n ]\n}\n", "#S#/#E#"},
    {"maze = [[True, False, True],  # top\n        [True, False, True]]\n", "#S#/#E#"},
    {"array([[1., 0., 1.],\n       [1., 0., 1.]], dtype=float32)\n", "#S#/#E#"},
    {"[[1 0 1]\n [1 0 1]]\n", "#S#/#E#"},
    {"M = [1 0 1; 1 0 1];\n", "#S#/#E#"},
    {"#define N 3\nint m[2][N] =\n{\n  {1, 0, 1}, /* in */\n  {1, 0, 1}, // out\n};\n", "#S#/#E#"},
    {"int[,] m = new int[2,3] {\n  {1, 0, 1},\n  {1, 0, 1}};\n", "#S#/#E#"},
    {"Input: grid = [[\"S\",\"#\"],[\".\",\"E\"]], k = 1\nOutput: 2\n", "S#/.E"},
    {"char m[3][6] = {\"#S###\", \"#   #\", \"###E#\"};\n", bend},
    {"'#S###',\n'#   #',\n'###E#'\n", bend},
    {"3 5\n#S###\n#...#\n###E#\n", bend},
    {"5 3 9\n#A###\n#...#\n###B#\n", bend},
    {"3 5\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n", bend},
    {"2\nS#\n.G\n", "S#/.E"},
    {"type octile\nheight 3\nwidth 5\nmap\n@.@OT\n@SG.W\n@@@.@\n", bend},
    {"1\n5 3\n#S###\n#...#\n###E#\n", bend},
    {"cornice 1\nrules: maze\nsize: 5x3\n#S###\n#...#\n###E#\n", bend},
};

}  // namespace

TEST_CASE("foreign: every spelling is read, however it was saved or copied", "[formats]") {
  for (const auto& [text, board] : fixtures) {
    for (const std::string& saved : {
             text,
             text.substr(0, text.size() - 1),
             withLineEnds(text, "\r\n") + "\x1a",
             withLineEnds(text, "\r"),
             withLineEnds(text, "\n\n"),
             "    " + withLineEnds(text, "\n    "),
             "\uFEFF" + text,
             inUtf16("\uFEFF" + text, false),
             inUtf16("\uFEFF" + text, true),
             withHardSpaces(text),
             "Here is mine:\n\n```text\n" + text + "```\nAny ideas?\n",
             "Level 2\n\n" + text,
             "Find the way out.\nSample Input\n" + text + "Sample Output\n5 5 5\n",
         }) {
      CAPTURE(saved);
      CHECK(outcomeOf(saved) == board);
    }
  }
}

TEST_CASE("foreign: the rules are guessed, and options replace each guess", "[formats]") {
  const auto rulesOf = [](std::string_view input, const ReadOptions& options = {}) {
    return read(input, options).value().puzzles.at(0).rules;
  };
  CHECK(rulesOf("S.0\n..F\n") == Rules::ice);
  CHECK(rulesOf("S.0\n..F\n", {.rules = Rules::maze}) == Rules::maze);
  CHECK(rulesOf("2 2\n0 1\n0 0\n", {.start = Square{0, 0}, .goal = Square{1, 1}}) == Rules::maze);
  CHECK(rulesOf("2 2\n2 1\n0 3\n") == Rules::curling);
  CHECK(outcomeOf("010\n010\n", {.symbols = {"0"}}) == "#S#/#E#");
  CHECK(outcomeOf("S # E\n# # #\n", {.format = "drawing"}) == "S.#.E/#.#.#");
  CHECK(outcomeOf("1\n2 3\nS..\n#.E\n", {.format = "sized"}) == "S../#.E");
  CHECK(outcomeOf("SS\n.E\n", {.start = Square{1, 0}}) == ".S/.E");
}

TEST_CASE("foreign: a guess that could be wrong is noted", "[formats]") {
  for (const auto& [input, note] : Cases{
           {"S##\n#\n##E\n", "Padded 1 short row"},
           {"S  #\n\n#  E\n", "blank lines"},
           {"####\n    S  #\n    #  E\n    ###\n", "indentation"},
           {"#####\n#S.E#\n#...#\n", "no bottom wall"},
           {"0,1,2\n1,0,1\n1,1,1\n", "if it numbers the columns"},
           {"1,2,0\n0,0,3\n", "--rules curling"},
           {"S.E\n###\nThanks for any help\n", "from line 3 on"},
       }) {
    CAPTURE(input);
    CHECK(notes(input, note));
  }
}

TEST_CASE("foreign: an error names its place and its cause", "[formats]") {
  for (const auto& [input, opening] : Cases{
           {"It was a dark night.\nNobody came.\n", "line 1, column 1: not a known format"},
           {"#S#\n#.S\n#E#\n", "line 2, column 3: a second start"},
           {"#S#\n#.B\n#E#\n", "line 3, column 2: a second goal"},
           {"#S#\n#*#\n#E#\n", "line 2, column 2: '*' could be a wall or an open square"},
           {" ___\n|_  |\n|___|\n", "line 1, column 2: '_' could be a wall or an open square"},
           {"####\n#SE#\n##", "line 3, column 3: the input ends in the middle of a row"},
           {"S#\n.E\n\n##\n##\n", "line 3, column 1: a blank line could end the board"},
           {"###\n#.#\n###\n", "no start or goal is marked"},
           {"1,0,1\n1,0\n", "line 2, column 1: the row has 2 squares, and the first has 3"},
           {"1,0,1\n1,,1\n", "line 2, column 3: an entry is empty"},
           {"NaN,0,1\n1,0,1\n1,0,1\n", "line 1, column 1: expected an entry"},
           {"1,0,1\n1,0,1\n1,0,null\n", "line 3, column 5: expected an entry"},
           {"[[null,0],[1,0]]", "line 1, column 3: expected an entry"},
           {"1,0,1\n1,10,1\n", "line 2, column 3: expected an entry"},
           {"[[1,0,1],\n [1,0,1],\n", "line 3, column 1: the input ends before the array's last"},
           {"[[[1,0],[1,0]],[[1,0],[1,0]]]", "line 1, column 18: a second grid"},
           {"[\n]", "line 2, column 1: the array is empty"},
           {"+-+-+\n|S G|\n", "line 2, column 1: the input ends before the bottom wall"},
           {"2 9\nA..\n..B\n", "line 1, column 1: the size does not match the 2 rows of 3"},
           {"1\n2 3\nS..\n#.E\n",
            "board 1, line 3, column 3: the row is longer than the board's "
            "width of 2; if it is not judge input"},
           {"type octile\nheight 3\nwidth 2\nmap\n..\n",
            "line 6, column 1: the input ends after 1"},
           {"type octile\nheight 40000\nwidth 40000\nmap\n", "line 4, column 1: 40000 x 40000 is"},
           {std::string(5000, '#'), "line 1, column 4097: the board is past the limit"},
       }) {
    const std::string message = outcomeOf(input);
    CAPTURE(message, opening);
    CHECK(message.starts_with(opening));
  }
}

TEST_CASE("foreign: damaged input is refused, or survives being written as text", "[formats]") {
  Random random(5);
  int accepted = 0;
  for (int round = 0; round < 20'000; ++round) {
    std::string input = random.pick(fixtures).first;
    const std::string& other = random.pick(fixtures).first;
    const int at = random.between(0, input.size() - 1);
    const int from = random.between(0, other.size() - 1);
    const int removed = random.percent(10) ? input.size() : random.between(0, 3);
    input.replace(at, removed, other.substr(from, random.between(0, 3)));
    CAPTURE(input);
    const std::string format(random.percent(70) ? "" : random.pick(sources()).name);
    const Preview found = preview(input, {.format = format});
    REQUIRE(found.problem.has_value() == found.reading.puzzles.empty());
    if (found.problem) continue;
    ++accepted;
    const std::string text = write(found.reading.puzzles, Format::text).value();
    REQUIRE(read(text).value().puzzles == found.reading.puzzles);
  }
  CHECK(accepted > 1000);
}

}  // namespace cornice::test
