#include "formats/link/pack.hpp"

#include <catch2/catch_test_macros.hpp>

#include <fstream>
#include <sstream>

#include "board/limits.hpp"
#include "cornice.hpp"
#include "formats/link/alphabet.hpp"
#include "formats/link/link.hpp"
#include "formats/written.hpp"
#include "rules/registry.hpp"
#include "support/boards.hpp"
#include "support/golden.hpp"
#include "support/links.hpp"
#include "support/words.hpp"

namespace cornice::test {
namespace {

using Pack = std::vector<Puzzle>;

std::string packFragment(const Pack& pack, const std::string& title = "", bool play = false) {
  return writePackLink(pack, {.base = "", .play = play, .title = title}).value().substr(1);
}

/// A fragment whose checksum is right, whatever it holds.
std::string sealedPack(std::string_view payload) {
  const std::string checked = "v2-" + toBase64Url(payload);
  return checked + linkChecksum(checked);
}

template <typename Value>
std::string codeOf(const Result<Value>& result) {
  return std::string(result.error_or(Error{}).code);
}

/// A board is as often like the one before as not. Two names part in the middle of a character.
Pack anyPack(Random& random, int mostBoards, int maxSide) {
  const std::string lengthy(90, 'x');
  const std::array<std::string, 8> names{"",     "",     "Level 1", "Level 12",
                                         "迷路", "迷走", lengthy,   lengthy + "y"};
  Pack pack;
  for (int left = random.between(1, mostBoards); left > 0; --left) {
    Puzzle puzzle{.rules = random.pick(ruleSets()).rules, .board = anyBoard(random, maxSide, 100)};
    if (random.percent(50)) puzzle.maxThrows = random.between(1, maxThrowLimit);
    if (!pack.empty() && random.percent(25)) puzzle.board = pack.back().board;
    if (!pack.empty() && random.percent(50)) {
      puzzle.rules = pack.back().rules;
      puzzle.maxThrows = pack.back().maxThrows;
    }
    puzzle.name = random.pick(names);
    pack.push_back(puzzle);
  }
  return pack;
}

Pack twoLevels() {
  return {{.board = drawn("S.#/..E"), .name = "One"},
          {.rules = Rules::curling, .board = drawn("#.S##E"), .maxThrows = 10}};
}

}  // namespace

TEST_CASE("a pack reads back whole from its link and its text", "[pack]") {
  constexpr std::array titles{"", "x", " \"Crème\": 迷路 🥌 "};
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    const Pack pack = anyPack(random, 10, 30);
    const WriteOptions options{
        .play = random.percent(50), .pack = true, .title = random.pick(titles)};
    for (const Format format : {Format::link, Format::text}) {
      const std::string text = write(pack, format, options).value();
      CAPTURE(text);
      const Result<Reading> reading = read(text);
      REQUIRE(reading);
      REQUIRE(reading->puzzles == pack);
      REQUIRE(reading->title == options.title);
      REQUIRE(reading->play == options.play);
      REQUIRE(reading->notes.empty());
    }
  }
}

TEST_CASE("a pack's link is no longer than its boards' links together", "[pack]") {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    const Pack pack = anyPack(random, round % 4 == 0 ? 10 : 2, round % 2 == 0 ? 4 : maxCurlingSide);
    std::size_t apart = 0;
    for (const Puzzle& puzzle : pack) apart += packFragment({puzzle}).size();
    REQUIRE(packFragment(pack).size() <= apart);
  }
}

TEST_CASE("a pack gets a newer version only if it needs one", "[pack]") {
  const Pack one{twoLevels().front()};
  CHECK(write(one, Format::link, {.pack = true}).value() == writeLink(one.front(), {}) + '\n');
  CHECK(write(one, Format::link, {.base = "", .title = "T"})->starts_with("#v2-"));
  CHECK(!write(twoLevels(), Format::text)->contains("cornice 2"));
  CHECK(write(twoLevels(), Format::text, {.title = "T"})->starts_with("cornice 2\ntitle: \"T\"\n"));
}

TEST_CASE("a released pack keeps its meaning and its spelling", "[pack]") {
  const std::string text = goldenFile("version2.txt");
  const Reading file = read(text).value();
  CHECK(file.title == "First steps 迷路");
  CHECK(write(file.puzzles, Format::text, {.title = file.title}).value() == text);

  std::istringstream links(goldenFile("pack-links.txt"));
  const auto expect = [&](const Pack& pack, const std::string& title, bool play) {
    std::string fragment;
    links >> fragment;
    const Reading reading = read(fragment).value();
    CHECK(reading.puzzles == pack);
    CHECK(reading.title == title);
    CHECK(reading.play == play);
    CHECK(packFragment(pack, title, play) == fragment);
  };
  expect(file.puzzles, file.title, false);
  expect(file.puzzles, "", true);
  expect({file.puzzles.front()}, "Alone", false);
}

TEST_CASE("a pack's link that is cut or changed is refused", "[pack]") {
  const std::string link = packFragment(twoLevels(), "T");
  for (std::size_t at = 0; at < link.size(); ++at) {
    CAPTURE(at);
    REQUIRE(!readLink(link.substr(0, at)));
    REQUIRE(!readLink(std::string(link).erase(at, 1)));
    for (char other = ' '; other <= '~'; ++other) {
      if (other == link[at]) continue;
      const std::string changed = std::string(link).replace(at, 1, 1, other);
      REQUIRE(!readLink(changed));
      REQUIRE(looksLikeLink(changed));
    }
  }
}

TEST_CASE("a pack of the wrong length is refused even if its checksum is right", "[pack]") {
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    const std::string payload =
        writePackPayload(anyPack(random, 4, 10), "Title", false, PackVersion::two);
    REQUIRE(readLink(sealedPack(payload)));
    REQUIRE(codeOf(readLink(sealedPack(payload + '\0'))) == "link-damaged");
    for (std::size_t size = 0; size < payload.size(); ++size) {
      REQUIRE(codeOf(readLink(sealedPack(payload.substr(0, size)))) == "link-damaged");
    }
  }
}

TEST_CASE("a pack past a limit is neither written nor read", "[pack]") {
  Pack many(maxPackBoards, {.board = drawn("SE")});
  CHECK(readLink(packFragment(many)).value().puzzles == many);
  many.push_back(many.back());
  CHECK(codeOf(write(many, Format::link, {.pack = true})) == "pack-too-many-boards");
  CHECK(codeOf(read(sealedPack(writePackPayload(many, "", false, PackVersion::two)))) ==
        "pack-too-many-boards");

  Pack large{{.board = Board(maxBoardSide, maxBoardSide)}};
  CHECK(checkPack(large));
  large.push_back(many.back());
  CHECK(codeOf(write(large, Format::link, {.pack = true})) == "pack-too-large");

  // The outlines of two such boards, and no walls: the size alone must decide.
  RangeEncoder encoder;
  encoder.put(false);
  putText(encoder, "");
  putNumber(encoder, 1);
  putRules(encoder, large.front());
  putSize(encoder, large.front().board);
  putText(encoder, "");
  encoder.put(true);
  encoder.put(true);
  putNumber(encoder, 0);
  putText(encoder, "");
  const std::string link = sealedPack(std::move(encoder).finish());
  CHECK(codeOf(read(link)) == "pack-too-large");
}

TEST_CASE("a pack's title has the limits of a name", "[pack]") {
  for (const std::string& title : {std::string(101, 'x'), words("a\tb"), words("\xff")}) {
    CHECK(codeOf(write(twoLevels(), Format::text, {.title = title})) == "bad-title");
    CHECK(codeOf(read(sealedPack(writePackPayload(twoLevels(), title, false, PackVersion::two)))) ==
          "bad-title");
  }
  CHECK(codeOf(read("cornice 2\ntitle: \"a\tb\"\n")) == "bad-title");
  CHECK(codeOf(read("cornice 2\ntitle: bare\n")) == "unquoted-title");
  CHECK(codeOf(read("cornice 1\ntitle: \"T\"\n")) == "title-needs-version");
  CHECK(codeOf(read("title: \"T\"\nrules: maze\nsize: 2x1\nSE\n")) == "expected-signature");
}

TEST_CASE("packs that follow one another keep the first title, and say so", "[pack]") {
  for (const Format format : {Format::link, Format::text}) {
    std::string input;
    for (const char* title : {"", "A", "A", "B", "C"}) {
      input += write(twoLevels(), format, {.pack = true, .title = title}).value();
    }
    const Reading reading = read(input).value();
    CHECK(reading.puzzles.size() == 10);
    CHECK(reading.title == "A");
    CHECK(reading.notes.size() == 1);
  }
  CHECK(read(packFragment(twoLevels()) + "\nv2-AAAA").error().board == 3);
}

TEST_CASE("a pack's title is not lost without a word", "[pack]") {
  const Pack mazes(2, {.board = drawn("SE")});
  for (const Format format : {Format::link, Format::judge}) {
    CHECK(writeWithLosses(mazes, format, {})->losses.empty());
    CHECK(writeWithLosses(mazes, format, {.title = "T"})->losses.size() == 1);
  }
}

}  // namespace cornice::test
