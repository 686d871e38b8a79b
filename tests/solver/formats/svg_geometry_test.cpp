// Reads the shapes back out of the markup, and holds them to the board and its routes.

#include <catch2/catch_test_macros.hpp>

#include <cstdlib>
#include <sstream>

#include "board/names.hpp"
#include "cornice.hpp"
#include "drawing/geometry.hpp"
#include "drawing/palette.hpp"
#include "formats/svg/svg.hpp"
#include "support/boards.hpp"

namespace cornice::test {
namespace {

using drawing::Ink;
using drawing::Point;
using drawing::unit;

std::string attributeOf(const std::string& line, const std::string& name) {
  const std::size_t found = line.find(' ' + name + "='");
  if (found == std::string::npos) return "";
  const std::size_t first = found + name.size() + 3;
  return line.substr(first, line.find('\'', first) - first);
}

/// The lines of the first board, without its caption.
std::vector<std::string> boardLines(const Puzzle& puzzle, const ShownRoutes& routes) {
  std::istringstream markup(writeSvg({&puzzle, 1}, {&routes, 1}));
  std::vector<std::string> lines;
  for (std::string line; std::getline(markup, line) && line != "</svg>";) lines.push_back(line);
  return lines;
}

std::vector<std::string> inked(const std::vector<std::string>& lines, std::string_view tag,
                               const std::string& attribute, Ink ink) {
  std::vector<std::string> found;
  for (const std::string& line : lines) {
    if (line.starts_with(tag) && attributeOf(line, attribute) == colourOf(ink).light) {
      found.push_back(line);
    }
  }
  return found;
}

/// The path of the walk in that ink, or nothing.
std::string walkIn(const std::vector<std::string>& lines, Ink ink) {
  const std::vector<std::string> groups = inked(lines, "<g fill='none'", "stroke", ink);
  if (groups.empty()) return "";
  return attributeOf(*std::next(std::ranges::find(lines, groups.front())), "d");
}

/// Points of a walk's path, no more than one unit apart on its straight parts.
std::vector<Point> pointsOn(const std::string& path) {
  std::istringstream input(path);
  std::vector<Point> points;
  Point at;
  for (char command = 0; input >> command;) {
    Point by;
    int skipped = 0;
    if (command == 'M') input >> at.x >> at.y;
    for (int left = command == 'q' ? 2 : command == 'a' ? 5 : 0; left > 0; --left) input >> skipped;
    if (command != 'M' && command != 'v') input >> by.x;
    if (command != 'M' && command != 'h') input >> by.y;
    const int pieces = command == 'h' || command == 'v' ? std::abs(by.x + by.y) : 1;
    for (int piece = 0; piece < pieces; ++piece) {
      at = at + Point{by.x / pieces, by.y / pieces};
      points.push_back(at);
    }
  }
  return points;
}

std::vector<Square> squaresUnder(const std::vector<Point>& points) {
  std::vector<Square> squares;
  for (const Point point : points) {
    const Square square{point.x / unit, point.y / unit};
    if (squares.empty() || squares.back() != square) squares.push_back(square);
  }
  return squares;
}

ShownRoute shown(RouteKind kind, std::string_view letters) {
  return {kind, {.outcome = Outcome::solved, .moves = movesSpelled(letters).value()}};
}

}  // namespace

TEST_CASE("an SVG's walk crosses the squares of its route, in their order", "[svg]") {
  Random random(12);
  for (int round = 0; round < 60; ++round) {
    const Puzzle maze{.board = anyBoard(random, 9, 35)};
    const Solution solution = solve(maze).value();
    const ShownRoutes routes{{RouteKind::left, *solution.left},
                             {RouteKind::right, *solution.right},
                             {RouteKind::shortest, solution.shortest}};
    const std::vector<std::string> lines = boardLines(maze, routes);
    const std::array inks{Ink::left, Ink::right, Ink::shortest};
    for (std::size_t index = 0; index < routes.size(); ++index) {
      const Moves& moves = routes[index].route.moves;
      std::vector<Square> expected(moves.empty() ? 0 : 1, maze.board.start);
      for (const Direction move : moves) expected.push_back(expected.back() + move);
      CAPTURE(drawing(maze.board), index);
      CHECK(squaresUnder(pointsOn(walkIn(lines, inks[index]))) == expected);
    }
  }
}

TEST_CASE("each hand keeps to its side, and turns back round a dead end", "[svg]") {
  const auto lines = boardLines({.board = drawn("S../#E#")},
                                {shown(RouteKind::left, "EEWS"), shown(RouteKind::right, "EEWS"),
                                 shown(RouteKind::shortest, "ES")});
  CHECK(walkIn(lines, Ink::left) == "M50 21h200a1 1 0 0 1 0 58h-51q-20 0 -20 20v51");
  CHECK(walkIn(lines, Ink::right) == "M50 79h200a1 1 0 0 0 0 -58h-109q-20 0 -20 20v109");
  CHECK(walkIn(lines, Ink::shortest) == "M50 50h80q20 0 20 20v80");
}

TEST_CASE("an SVG draws the routes that it is given, and no other", "[svg]") {
  const Puzzle maze{.board = drawn("SE/..")};
  const auto lines = boardLines(maze, {shown(RouteKind::shortest, "SEN")});
  CHECK(squaresUnder(pointsOn(walkIn(lines, Ink::shortest))).size() == 4);
  CHECK(walkIn(lines, Ink::left).empty());
  CHECK(walkIn(lines, Ink::right).empty());
  CHECK(walkIn(boardLines(maze, {}), Ink::shortest).empty());
}

TEST_CASE("an SVG's hedges cover the walls and no open square", "[svg]") {
  Random random(13);
  for (int round = 0; round < 40; ++round) {
    const Puzzle maze{.board = anyBoard(random, 9)};
    Board covered(maze.board.width(), maze.board.height());
    covered.start = maze.board.start;
    covered.goal = maze.board.goal;
    for (const std::string& hedge : inked(boardLines(maze, {}), "<rect", "fill", Ink::hedge)) {
      const auto number = [&](const char* name) { return std::stoi(attributeOf(hedge, name)); };
      for (int y = number("y") / unit; y <= (number("y") + number("height")) / unit; ++y) {
        for (int x = number("x") / unit; x <= (number("x") + number("width")) / unit; ++x) {
          REQUIRE(covered.contains({x, y}));
          covered.setWall({x, y});
        }
      }
    }
    CHECK(covered == maze.board);
  }
}

TEST_CASE("an SVG's throws are arrows on their tracks, and broken blocks are outlines", "[svg]") {
  const auto lines = boardLines({Rules::curling, drawn("102113/100000"), 10},
                                {shown(RouteKind::shortest, "WEEE")});
  std::vector<std::string> shafts;
  for (const std::string& line : inked(lines, "<path", "stroke", Ink::arrow)) {
    shafts.push_back(attributeOf(line, "d"));
  }
  CHECK(shafts == std::vector<std::string>{"M220 32L170 32", "M160 68L230 68", "M260 32L330 32",
                                           "M360 32L506 32"});
  CHECK(inked(lines, "<polygon", "fill", Ink::arrow).size() == 4);
  std::vector<int> broken;
  for (const std::string& line : inked(lines, "<rect", "stroke", Ink::block)) {
    broken.push_back(std::stoi(attributeOf(line, "x")) / unit);
  }
  CHECK(broken == std::vector{0, 3, 4});
  CHECK(inked(lines, "<rect", "fill", Ink::block).size() == 1);
}

TEST_CASE("ice has a rim and rocks, and curling has neither", "[svg]") {
  const auto ice = boardLines({Rules::ice, drawn("S.#/#.E")}, {});
  CHECK(inked(ice, "<path", "stroke", Ink::rim).size() == 4);
  CHECK(inked(ice, "<polygon", "fill", Ink::rock).size() == 2);
  CHECK(inked(ice, "<rect", "fill", Ink::block).empty());
  const auto curling = boardLines({Rules::curling, drawn("S.#/#.E")}, {});
  CHECK(inked(curling, "<path", "stroke", Ink::rim).empty());
  CHECK(inked(curling, "<rect", "fill", Ink::block).size() == 2);
}

}  // namespace cornice::test
