#include "drawing/slides.hpp"

#include <catch2/catch_test_macros.hpp>

#include "board/names.hpp"
#include "support/boards.hpp"

namespace cornice::test {
namespace {

Legs slidesOf(Rules rules, std::string_view rows, std::string_view letters) {
  return drawing::legsOf(
      replay({.rules = rules, .board = drawn(rows)}, movesSpelled(letters).value()));
}

bool overlap(const PlayedStep& a, const PlayedStep& b) {
  const auto along = [&](int Square::* axis, int Square::* across) {
    const int line = a.from.*across;
    return a.to.*across == line && b.from.*across == line && b.to.*across == line &&
           std::min(a.from.*axis, a.to.*axis) < std::max(b.from.*axis, b.to.*axis) &&
           std::min(b.from.*axis, b.to.*axis) < std::max(a.from.*axis, a.to.*axis);
  };
  return along(&Square::x, &Square::y) || along(&Square::y, &Square::x);
}

}  // namespace

TEST_CASE("only slides that overlap get separate tracks", "[drawing]") {
  CHECK(drawing::tracksOf(slidesOf(Rules::curling, "102113", "WEEE")) == std::vector{0, 1, 0, 0});
  // The second throw leaves the board.
  CHECK(drawing::tracksOf(slidesOf(Rules::curling, "2013/0000", "EW")) == std::vector{0, 1});
}

TEST_CASE("slides to and fro fill the tracks, and then share the last", "[drawing]") {
  std::string letters;
  for (int round = 0; round < 100; ++round) letters += "EW";
  const std::vector<int> tracks = drawing::tracksOf(slidesOf(Rules::ice, "S../.#E", letters));
  REQUIRE(tracks.size() == 200);
  for (int at = 0; at < 200; ++at) CHECK(tracks[at] == std::min(at, drawing::highestTrack));
}

TEST_CASE("each slide takes the lowest track that earlier ones leave free", "[drawing]") {
  Random random(5);
  for (int round = 0; round < 50; ++round) {
    const Puzzle puzzle{Rules::ice, scatteredBoard(9, 7, 20, random)};
    Moves moves;
    for (int attempt = 0; attempt < 40; ++attempt) {
      moves.push_back(directions[random.below(4)]);
      if (replay(puzzle, moves).back().landing != Landing::rests) moves.pop_back();
    }
    const std::vector<PlayedStep> slides = replay(puzzle, moves);
    std::vector<int> expected;
    for (const PlayedStep& slide : slides) {
      std::vector<bool> taken(slides.size());
      for (std::size_t earlier = 0; earlier < expected.size(); ++earlier) {
        if (overlap(slide, slides[earlier])) taken[expected[earlier]] = true;
      }
      expected.push_back(std::find(taken.begin(), taken.end(), false) - taken.begin());
    }
    CHECK(drawing::tracksOf(drawing::legsOf(slides)) == expected);
  }
}

}  // namespace cornice::test
