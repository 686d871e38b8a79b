// Seeded mazes, drawn as other programs draw them, must come back square for square.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <array>
#include <cmath>

#include "cornice.hpp"
#include "formats/picture/picture.hpp"
#include "support/backtracker_maze.hpp"
#include "support/boards.hpp"

namespace cornice::test {
namespace {

using Colour = std::array<int, 3>;
constexpr Colour black{0, 0, 0};
constexpr Colour white{255, 255, 255};
constexpr Colour green{0, 180, 60};
constexpr Colour red{220, 30, 30};
constexpr Colour blue{20, 60, 230};

/// Paints rectangles whose edges may lie inside pixels, as a browser does.
class Easel {
 public:
  Easel(double width, double height, Colour ground)
      : width_(static_cast<int>(std::ceil(width))),
        height_(static_cast<int>(std::ceil(height))),
        samples_(width_ * height_ * fine * fine, ground) {}

  void fill(double left, double top, double width, double height, Colour colour) {
    const auto at = [](double place) { return static_cast<int>(std::lround(place * fine)); };
    for (int y = at(top); y < at(top + height); ++y) {
      for (int x = at(left); x < at(left + width); ++x) samples_[y * width_ * fine + x] = colour;
    }
  }

  Picture picture(int noise = 0) const {
    Picture picture{width_, height_};
    Random random(3);
    for (int at = 0; at < width_ * height_; ++at) {
      const int corner = at / width_ * fine * width_ * fine + at % width_ * fine;
      const int error = random.between(-noise, noise);
      std::array<std::uint8_t, 4> pixel{0, 0, 0, 255};
      for (int channel = 0; channel < 3; ++channel) {
        int sum = 0;
        for (const int offset : {0, 1, width_ * fine, width_ * fine + 1}) {
          sum += samples_[corner + offset][channel];
        }
        pixel[channel] = std::clamp(sum / 4 + error, 0, 255);
      }
      picture.addPixels(pixel);
    }
    return picture;
  }

 private:
  static constexpr int fine = 2;
  int width_;
  int height_;
  std::vector<Colour> samples_;
};

/// A maze with two gaps and a loose wall, on an easel with room around it.
struct Sketch {
  Board board;
  double pitch;
  double wall;
  double margin = 2.5 * pitch + 20;

  Sketch(int rooms, double roomPitch, double wallWidth) : pitch(roomPitch), wall(wallWidth) {
    Random random(rooms + static_cast<int>(pitch));
    board = test::backtrackerMaze(2 * rooms + 1, 2 * rooms + 3, random);
    board.start = {1, 0};
    board.goal = {board.width() - 2, board.height() - 1};
    for (const Square open :
         {board.start, board.goal, {3, 4}, {4, 3}, {4, 5}, {6, 3}, {6, 5}, {7, 4}}) {
      board.setWall(open, false);
    }
    board.setWall({5, 4});
  }

  double edgeOf(int index) const {
    return std::floor(margin) + (index >> 1) * pitch + index % 2 * wall;
  }
  double width() const { return edgeOf(board.width()) + margin; }
  double height() const { return edgeOf(board.height()) + margin; }

  Easel easel(Colour ink = black, Colour ground = white, double shift = 0) const {
    Easel easel(width(), height(), ground);
    for (int y = 0; y < board.height(); ++y) {
      for (int x = 0; x < board.width(); ++x) {
        if (!board.isWall({x, y})) continue;
        easel.fill(edgeOf(x) + shift, edgeOf(y) + shift, edgeOf(x + 1) - edgeOf(x),
                   edgeOf(y + 1) - edgeOf(y), ink);
      }
    }
    return easel;
  }

  void dot(Easel& easel, Square room, Colour colour) const {
    const double side = (pitch - wall) / 2;
    easel.fill(edgeOf(room.x) + side / 2, edgeOf(room.y) + side / 2, side, side, colour);
  }
};

Sketch anySketch() {
  const int rooms = GENERATE(5, 12);
  const double pitch = GENERATE(14.0, 23.5);
  return {rooms, pitch, GENERATE(2.0, 3.0)};
}

std::string readBack(const Picture& picture) {
  const auto reading = readPicture(picture);
  return reading ? drawing(reading->puzzles.front().board) : reading.error().message();
}

std::string notesOn(const Picture& picture) {
  std::string notes;
  const Reading reading = readPicture(picture).value();
  for (const std::string& note : reading.notes) notes += note;
  return notes;
}

}  // namespace

TEST_CASE("a maze is found in a frame, and under a page's header", "[picture]") {
  const Sketch sketch = anySketch();
  Easel easel = sketch.easel();
  easel.fill(0, 0, sketch.width(), 12, {30, 45, 60});
  CHECK(readBack(easel.picture()) == drawing(sketch.board));
  for (const double top : {16.0, sketch.height() - 5})
    easel.fill(3, top, sketch.width() - 6, 1, black);
  for (const double left : {3.0, sketch.width() - 4})
    easel.fill(left, 16, 1, sketch.height() - 20, black);
  CHECK(readBack(easel.picture()) == drawing(sketch.board));
}

TEST_CASE("an arrow and a letter at the gaps are passed over, but no loose wall", "[picture]") {
  const Sketch sketch = anySketch();
  Easel easel = sketch.easel();
  const double middle = sketch.edgeOf(1) + (sketch.pitch - sketch.wall) / 2;
  easel.fill(middle - 1, sketch.edgeOf(0) - sketch.pitch, 2, sketch.pitch + 6, black);
  easel.fill(middle - 3, sketch.edgeOf(0) + 1, 6, 3, black);
  sketch.dot(easel, sketch.board.goal + Direction::north, black);
  CHECK(readBack(easel.picture()) == drawing(sketch.board));
  CHECK(notesOn(easel.picture()).contains("Left out 2 marks"));
}

TEST_CASE("walls may be light on dark, or coloured and noisy", "[picture]") {
  const Sketch sketch = anySketch();
  CHECK(readBack(sketch.easel(white, {20, 20, 20}).picture()) == drawing(sketch.board));
  CHECK(readBack(sketch.easel(red, white, 0.5).picture(8)) == drawing(sketch.board));
}

TEST_CASE("a bold coloured route is no wall, though it has more pixels than they", "[picture]") {
  const Sketch sketch(GENERATE(5, 12), GENERATE(20.0, 25.0), GENERATE(1.0, 2.0));
  const std::vector<Square> route =
      path({.board = sketch.board}, solve({.board = sketch.board})->left->moves).value();
  const auto withRoute = [&](Easel easel, Colour colour, double width) {
    const auto middle = [&](int index) {
      return (sketch.edgeOf(index) + sketch.edgeOf(index + 1)) / 2;
    };
    for (std::size_t at = 1; at < route.size(); ++at) {
      const auto [left, right] = std::minmax({middle(route[at - 1].x), middle(route[at].x)});
      const auto [top, bottom] = std::minmax({middle(route[at - 1].y), middle(route[at].y)});
      easel.fill(left - width / 2, top - width / 2, right - left + width, bottom - top + width,
                 colour);
    }
    return easel.picture();
  };
  for (const auto& [colour, width] : {std::pair(red, 4.0), {blue, 7.5}, {red, 13.0}}) {
    CAPTURE(sketch.pitch, sketch.wall, width);
    CHECK(readBack(withRoute(sketch.easel(), colour, width)) == drawing(sketch.board));
  }
  CHECK(readBack(withRoute(sketch.easel({150, 150, 150}), blue, 6)) == drawing(sketch.board));
  CHECK(readBack(withRoute(sketch.easel(white, black), {255, 220, 0}, 8)) == drawing(sketch.board));
}

TEST_CASE("coloured walls in a black frame are still the walls", "[picture]") {
  const Sketch sketch = anySketch();
  Easel easel = sketch.easel(blue);
  for (const double far : {0, 1}) {
    easel.fill(4, 4 + far * (sketch.height() - 10), sketch.width() - 8, 2, black);
    easel.fill(4 + far * (sketch.width() - 10), 4, 2, sketch.height() - 8, black);
  }
  CHECK(readBack(easel.picture()) == drawing(sketch.board));
}

TEST_CASE("any picture can be read a pixel a square, and its grey be wall or open", "[picture]") {
  // As a robot writes them: occupied, unknown and free.
  const Picture map{4, 3, {254, 254, 0, 254, 205, 254, 0, 254, 205, 205, 205, 254}};
  const auto readWith = [&](std::string wall) {
    return readPicture(
        map,
        {.start = Square{0, 0}, .goal = Square{3, 0}, .format = "pixels", .wall = std::move(wall)});
  };
  CHECK(drawing(readWith("")->puzzles[0].board) == "S.#E/..#./....");
  CHECK(readWith("")->notes ==
        std::vector<std::string>{"Took 4 light grey pixels for open ground."});
  CHECK(drawing(readWith("grey")->puzzles[0].board) == "S.#E/#.#./###.");
  CHECK(readWith("light").error().code == "start-in-wall");
  CHECK(readWith("black").error().code == "bad-shades");
  const Preview blank =
      preview(Picture{3, 2, std::vector<std::uint8_t>(6, 240)}, {.format = "pixels"});
  CHECK(drawing(blank.reading.puzzles.at(0).board) == "S../..E");
}

TEST_CASE("two coloured dots outrank the gaps, and green or blue is the start", "[picture]") {
  Sketch sketch = anySketch();
  sketch.board.start = {1, sketch.board.height() - 2};
  sketch.board.goal = {sketch.board.width() - 2, 1};
  for (const auto& [start, goal] : {std::pair(green, red), {blue, red}, {green, blue}}) {
    Easel easel = sketch.easel();
    sketch.dot(easel, sketch.board.start, start);
    sketch.dot(easel, sketch.board.goal, goal);
    CHECK(readBack(easel.picture()) == drawing(sketch.board));
  }
}

TEST_CASE("dots that are cut off from each other get a note about the gaps", "[picture]") {
  Sketch sketch(5, 20, 2);
  for (const Direction way : directions) sketch.board.setWall(Square{1, 11} + way);
  Easel easel = sketch.easel();
  sketch.dot(easel, {1, 11}, green);
  sketch.dot(easel, {9, 1}, red);
  CHECK(notesOn(easel.picture()).contains("The goal is cut off, but not if the gaps"));
}

TEST_CASE("the lines between tiles are no part of the board", "[picture]") {
  const Board board = Sketch(GENERATE(4, 9), 10, 2).board;
  const double pitch = GENERATE(11.0, 20.5);
  const double line = GENERATE(1.0, 2.0);
  const double margin = GENERATE(0.0, 7.0);
  for (const Colour lines : {black, Colour{200, 200, 200}}) {
    Easel easel(board.width() * pitch + line + 2 * margin,
                board.height() * pitch + line + 2 * margin, white);
    easel.fill(margin, margin, board.width() * pitch + line, board.height() * pitch + line, lines);
    for (int y = 0; y < board.height(); ++y) {
      for (int x = 0; x < board.width(); ++x) {
        easel.fill(margin + line + x * pitch, margin + line + y * pitch, pitch - line, pitch - line,
                   board.isWall({x, y}) ? black : white);
      }
    }
    CAPTURE(pitch, line, margin, lines[0]);
    CHECK(readBack(easel.picture()) == drawing(board));
  }
}

}  // namespace cornice::test
