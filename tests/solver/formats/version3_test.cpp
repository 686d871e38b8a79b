#include <catch2/catch_test_macros.hpp>

#include <sstream>

#include "cornice.hpp"
#include "formats/written.hpp"
#include "support/golden.hpp"
#include "support/special_boards.hpp"

namespace cornice::test {
namespace {

std::string complaintAbout(std::string_view text) { return read(text).error().message(); }

TEST_CASE("version 3: the golden text and links hold the same puzzles") {
  const std::string text = goldenFile("version3.txt");
  const Reading reading = read(text).value();
  REQUIRE(reading.puzzles.size() == 4);
  const Puzzle& first = reading.puzzles.front();
  CHECK(rowsOf(first.board) == "S23456789/a#<^>v#.*/AbBcCdDW./X#Y#Z#.#./XYZW*...E");
  CHECK(first.note == "Ｋｅｙｓ first: \"a\" opens \"A\" — 鍵を取る");
  CHECK((first.diagonals == Diagonals::octile && reading.play && reading.title == "Every kind"));
  CHECK(write(reading.puzzles, Format::text, {.play = true, .title = reading.title}) == text);

  // The pack, and then each puzzle alone.
  std::istringstream links(goldenFile("links3.txt"));
  std::string link;
  links >> link;
  CHECK(read(link)->puzzles == reading.puzzles);
  CHECK(write(reading.puzzles, Format::link,
              {.base = "", .play = true, .pack = true, .title = reading.title}) ==
        '#' + link + '\n');
  for (const Puzzle& puzzle : reading.puzzles) {
    links >> link;
    CHECK(read(link)->puzzles == std::vector{puzzle});
    CHECK(write({&puzzle, 1}, Format::link, {.base = ""}) == '#' + link + '\n');
  }
}

TEST_CASE("version 3: seeded packs read back whole") {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    std::vector<Puzzle> puzzles(random.between(1, 3));
    for (Puzzle& puzzle : puzzles) {
      puzzle = anySpecialPuzzle(random, 20);
      puzzle.rules = static_cast<Rules>(random.below(4));
      for (int left = random.percent(30) ? 280 : 0; left > 0; --left) puzzle.note += "😀";
    }
    const WriteOptions options{.play = random.percent(50), .pack = true};
    for (const Format format : {Format::text, Format::link}) {
      const std::string written = write(puzzles, format, options).value();
      CAPTURE(written);
      REQUIRE(read(written).value().puzzles == puzzles);
      REQUIRE(read(written)->play == options.play);
    }
  }
}

TEST_CASE("version 3: only what needs it is written in it") {
  const Puzzle plain = spelled(Rules::ice, "S.#E");
  Puzzle noted = plain;
  noted.note = "n";
  CHECK(write({&plain, 1}, Format::text)->starts_with("cornice 1\n"));
  CHECK(write({&plain, 1}, Format::link, {.base = "", .play = true})->starts_with("#v1-"));
  CHECK(write({&plain, 1}, Format::text, {.play = true})->starts_with("cornice 3\nplay: yes\n"));
  for (const Puzzle& puzzle : {noted, spelled(Rules::terrain, "S.E"), spelled(Rules::maze, "S2E"),
                               spelled(Rules::maze, "S.E", Diagonals::king)}) {
    CHECK(write(std::vector{plain, puzzle}, Format::text)->starts_with("cornice 3\n"));
    CHECK(write({&puzzle, 1}, Format::link, {.base = ""})->starts_with("#v3-"));
  }
}

TEST_CASE("version 3: what is wrong has its place, and what is lost is said") {
  const std::string header = "cornice 3\nrules: terrain\nsize: 5x1\n";
  CHECK(complaintAbout(header + "SW?WE\n")
            .starts_with("board 1, line 4, column 3: '?' is not a square"));
  CHECK(
      complaintAbout(header + "SWWWE\n").starts_with("board 1, line 4, column 4: a third portal"));
  CHECK(
      complaintAbout(header + "diagonals: yes\n").contains("line 4, column 12: unknown diagonals"));
  CHECK(complaintAbout(header + "note: \"" + std::string(281, 'n') + "\"\n").contains("280"));
  CHECK(complaintAbout("cornice 2\nnote: \"n\"\n").contains("needs \"cornice 3\""));
  CHECK(complaintAbout("cornice 1\nrules: ice\nsize: 3x1\nS*E\n").contains("need \"cornice 3\""));

  Puzzle puzzle = spelled(Rules::maze, "S*E", Diagonals::king);
  puzzle.note = "n";
  const Written judged = writeWithLosses({&puzzle, 1}, Format::judge, {}).value();
  CHECK((judged.text == "1\n3 1\nS.E\n" && judged.losses.size() == 3));
  puzzle.rules = Rules::terrain;
  CHECK(write({&puzzle, 1}, Format::judge).error().code == "no-judge-input");
}

}  // namespace
}  // namespace cornice::test
