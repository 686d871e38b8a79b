#include "formats/picture/picture.hpp"

#include <catch2/catch_test_macros.hpp>

#include <cmath>

#include "support/backtracker_maze.hpp"
#include "support/boards.hpp"

namespace cornice::test {
namespace {

enum class Filter : std::uint8_t { nearest, area, linear };

/// How to paint a board. Even rows and columns are `wall` pixels wide, and odd ones `corridor`.
struct PictureStyle {
  int wall = 1;
  int corridor = 1;
  double zoom = 1;
  Filter filter = Filter::nearest;
  int margin = 0;
  int noise = 0;
};

Picture paint(int width, int height, auto greyAt) {
  Picture picture{width, height};
  for (int at = 0; at < width * height; ++at) {
    picture.greys.push_back(std::clamp<int>(greyAt(at % width, at / width), 0, 255));
  }
  return picture;
}

/// The two squares that a pixel blends, and the share of the second.
struct Blend {
  int first;
  int second;
  double share;
};

std::vector<Blend> blendsAlong(int squares, const PictureStyle& style) {
  std::vector<int> source;
  for (int at = 0; at < squares; ++at) {
    source.insert(source.end(), at % 2 == 0 ? style.wall : style.corridor, at);
  }
  const auto length = static_cast<int>(source.size());
  const auto pixels = static_cast<int>(std::lround(length * style.zoom));
  const auto squareAt = [&](int at) { return source[std::clamp(at, 0, length - 1)]; };
  std::vector<Blend> blends;
  for (int at = 0; at < pixels; ++at) {
    const double place = (at + 0.5) * length / pixels - 0.5;
    const auto before = static_cast<int>(std::floor(place));
    double share = place - before;
    if (style.filter == Filter::nearest) share = std::round(share);
    if (style.filter == Filter::area) share = std::clamp((share - 0.5) * style.zoom + 0.5, 0., 1.);
    blends.push_back({squareAt(before), squareAt(before + 1), share});
  }
  return blends;
}

Picture paint(const Board& board, const PictureStyle& style) {
  const std::vector<Blend> columns = blendsAlong(board.width(), style);
  const std::vector<Blend> rows = blendsAlong(board.height(), style);
  const auto greyAt = [&](int x, int y) {
    if (x < 0 || y < 0 || x >= columns.size() || y >= rows.size()) return 255.0;
    const auto along = [&](int row) {
      const auto open = [&](int column) { return board.isWall({column, row}) ? 0.0 : 255.0; };
      return std::lerp(open(columns[x].first), open(columns[x].second), columns[x].share);
    };
    return std::lerp(along(rows[y].first), along(rows[y].second), rows[y].share);
  };
  Random random(1);
  return paint(static_cast<int>(columns.size()) + 3 * style.margin,
               static_cast<int>(rows.size()) + 2 * style.margin, [&](int x, int y) {
                 return std::lround(greyAt(x - style.margin, y - style.margin)) +
                        random.between(-style.noise, style.noise);
               });
}

/// A perfect maze with two gaps in its border.
Board gatedMaze(Random& random) {
  const int width = 2 * random.between(5, 14) + 1;
  const int height = 2 * random.between(5, 14) + 1;
  Board board = test::backtrackerMaze(width, height, random);
  board.start = {1, 0};
  board.goal = {width - 2, height - 1};
  board.setWall(board.start, false);
  board.setWall(board.goal, false);
  return board;
}

/// The board as `drawing` spells it, or the error.
std::string seenIn(const Picture& picture, const ReadOptions& options = {}) {
  const auto reading = readPicture(picture, options);
  return reading ? drawing(reading->puzzles.front().board) : reading.error().message();
}

void checkMazesIn(const PictureStyle& style) {
  CAPTURE(style.wall, style.corridor, style.zoom, style.filter, style.margin, style.noise);
  Random random(static_cast<int>(style.zoom * 100) + style.corridor + style.margin);
  for (int round = 0; round < 3; ++round) {
    const Board board = gatedMaze(random);
    CHECK(seenIn(paint(board, style)) == drawing(board));
  }
}

}  // namespace

TEST_CASE("an enlarged picture comes back as its grid", "[picture]") {
  for (const int margin : {0, 7}) {
    for (const double zoom : {1.0, 1.6, 1.9}) checkMazesIn({.zoom = zoom, .margin = margin});
    for (const Filter filter : {Filter::nearest, Filter::area, Filter::linear}) {
      for (const double zoom : {2.0, 2.3, 2.5, 3.0, 3.7, 5.0, 8.0, 12.4}) {
        checkMazesIn({.zoom = zoom, .filter = filter, .margin = margin});
      }
      checkMazesIn({.zoom = 6.3, .filter = filter, .margin = margin, .noise = 20});
    }
    checkMazesIn({.margin = margin, .noise = 30});
  }
}

TEST_CASE("thin walls come back as squares", "[picture]") {
  for (const auto [wall, corridor] : {std::pair{1, 2}, {1, 9}, {2, 14}, {3, 6}, {4, 5}, {6, 3}}) {
    checkMazesIn({.wall = wall, .corridor = corridor});
    checkMazesIn({.wall = wall, .corridor = corridor, .margin = 5, .noise = 30});
    for (const Filter filter : {Filter::nearest, Filter::area, Filter::linear}) {
      checkMazesIn({wall, corridor, wall == 1 ? 2.4 : 1.3, filter, 4});
    }
  }
}

TEST_CASE("one pixel a square is never collapsed", "[picture]") {
  Random random(5);
  for (int round = 0; round < 3000; ++round) {
    const int width = random.between(6, round % 50 == 0 ? 150 : 20);
    const int height = random.between(6, 20);
    Board board = scatteredBoard(width, height, random.between(20, 45), random);
    for (int at = 0; at < width * height; ++at) {
      const Square square{at % width, at / width};
      const bool border = square.x % (width - 1) == 0 || square.y % (height - 1) == 0;
      if (border)
        board.setWall(square, round % 2 == 0 && square != board.start && square != board.goal);
    }
    const auto reading = readPicture(paint(board, {}), {.start = board.start, .goal = board.goal});
    // Walls that happen to form an outline, inside an open border, do make it a margin.
    if (round % 2 == 1 && width * height < 150) continue;
    CAPTURE(drawing(board));
    REQUIRE((reading ? "" : reading.error().cause).empty());
    REQUIRE(reading->puzzles.front().board == board);
  }
  const Board ring =
      drawn("########/#......#/#.####.#/#.####.#/#.####.#/#.####.#/#...#..#/#S#E####");
  for (const double zoom : {1, 2, 10}) CHECK(seenIn(paint(ring, {.zoom = zoom})) == drawing(ring));
}

TEST_CASE("a board with no frame keeps its open edge", "[picture]") {
  const Board board = drawn("S......./..#...../.....#../.#....../....#.../.......E");
  for (const double zoom : {1.0, 4.0, 16.5}) {
    CHECK(seenIn(paint(board, {.zoom = zoom}), {.preview = true}) == drawing(board));
  }
}

TEST_CASE("the notes say what was guessed, and light can be the wall", "[picture]") {
  const Board board = drawn("#S#####/#.....#/#.###.#/#...#.#/#####E#");
  Picture picture = paint(board, {.wall = 2, .corridor = 10, .margin = 3});
  const auto notes = readPicture(picture).value().notes;
  CHECK(notes[0].contains("7 x 5 squares, with walls of 2 pixels and corridors of 10 pixels"));
  CHECK(notes[1].contains("margin of 3, 3, 6 and 3 pixels"));
  for (std::uint8_t& grey : picture.greys) grey = 255 - grey;
  CHECK(seenIn(picture, {.wall = "light"}) == drawing(board));
}

TEST_CASE("an outline may be bolder than the other walls, or lose its outer half", "[picture]") {
  Random random(3);
  const Board board = gatedMaze(random);
  const Picture plain = paint(board, {.wall = 4, .corridor = 13});
  for (const int grown : {-2, 3}) {
    const Picture picture =
        paint(plain.width + 2 * grown, plain.height + 2 * grown, [&](int x, int y) {
          return plain.greys[std::clamp(y - grown, 0, plain.height - 1) * plain.width +
                             std::clamp(x - grown, 0, plain.width - 1)];
        });
    CHECK(seenIn(picture) == drawing(board));
  }
}

TEST_CASE("a caption and a dark page are left out", "[picture]") {
  Random random(4);
  const Board board = gatedMaze(random);
  Picture picture = paint(board, {.wall = 2, .corridor = 14, .margin = 20});
  for (int dot = 0; dot < 200; ++dot) {
    picture.greys[random.between(6, 14) * picture.width + random.between(20, 90)] = 0;
  }
  CHECK(seenIn(picture) == drawing(board));
  picture = paint(picture.width, picture.height, [&](int x, int y) {
    const bool page = x < 9 || y < 3 || x >= picture.width - 5 || y >= picture.height - 7;
    return page ? 14 : picture.greys[y * picture.width + x];
  });
  CHECK(seenIn(picture) == drawing(board));
}

TEST_CASE("a coloured square is open, and a grey one gets a note", "[picture]") {
  const Board board = drawn("#S#####/#.....#/#.###.#/#...#.#/#####E#");
  const auto withSquareIn = [&](std::array<std::uint8_t, 4> colour) {
    const Picture plain = paint(board, {.zoom = 8});
    Picture picture{plain.width, plain.height};
    for (const std::uint8_t grey : plain.greys) {
      const auto at = static_cast<int>(picture.greys.size());
      const bool inside = Square{at % plain.width / 8, at / plain.width / 8} == Square{3, 1};
      picture.addPixels(inside ? colour : std::array<std::uint8_t, 4>{grey, grey, grey, 255});
    }
    return readPicture(picture).value();
  };
  const Reading blued = withSquareIn({0, 0, 255, 255});
  CHECK(blued.puzzles[0].board == board);
  CHECK(blued.notes[1] == "Took 64 coloured pixels for open ground.");
  CHECK(withSquareIn({90, 90, 90, 255}).notes[1].contains("dark and light, the first at 3,1"));
}

TEST_CASE("a drawing that no square grid fits is refused, not traced", "[picture]") {
  Random random(6);
  for (int round = 0; round < 10; ++round) {
    const Picture plain = paint(gatedMaze(random), {.wall = 2, .corridor = 14});
    const Picture stretched = paint(plain.width, plain.height * 13 / 10, [&](int x, int y) {
      return plain.greys[y * 10 / 13 * plain.width + x];
    });
    CHECK(seenIn(stretched, {.preview = true}).contains("shows no grid"));
  }
}

TEST_CASE("a picture with no grid is refused", "[picture]") {
  Random random(2);
  const auto blank = [](int, int) { return 255; };
  const auto snow = [&](int, int) { return random.between(0, 255); };
  const auto hills = [](int x, int y) {
    return static_cast<int>(128 + 120 * std::sin(x / 23.0 + std::cos(y / 17.0)));
  };
  const auto disc = [](int x, int y) { return std::hypot(x - 90, y - 70) < 50 ? 0 : 255; };
  for (const Picture& picture : {paint(200, 150, blank), paint(200, 150, snow),
                                 paint(200, 150, hills), paint(200, 150, disc)}) {
    CHECK(seenIn(picture, {.preview = true}).contains("Cornice needs a clean, upright drawing"));
  }
  CHECK(checkPictureSize(6000, 6000));
  CHECK(!checkPictureSize(7000, 6000));
  CHECK(!checkPictureSize(std::int64_t{1} << 32, std::int64_t{1} << 32));
}

}  // namespace cornice::test
