#include <catch2/catch_test_macros.hpp>

#include "analysis/refine.hpp"
#include "analysis/traps.hpp"
#include "board/names.hpp"
#include "cornice.hpp"
#include "play/game.hpp"
#include "support/plain_analysis.hpp"
#include "support/plain_specials.hpp"

namespace cornice::test {
namespace {

int answerOf(const Puzzle& puzzle) {
  const Route route = solve(puzzle).value().shortest;
  return route.outcome == Outcome::solved ? route.count : -1;
}

int terrainAnswer(std::string_view rows, Diagonals diagonals = Diagonals::none) {
  return answerOf(spelled(Rules::terrain, rows, diagonals));
}

int iceAnswer(std::string_view rows) { return answerOf(spelled(Rules::ice, rows)); }

/// Mirrored, or else turned clockwise.
Puzzle transformed(Puzzle puzzle, bool mirror) {
  const Board old = puzzle.board;
  const auto place = [&](Square at) {
    return mirror ? Square{old.width() - 1 - at.x, at.y} : Square{old.height() - 1 - at.y, at.x};
  };
  Board& board = puzzle.board;
  board = mirror ? Board(old.width(), old.height()) : Board(old.height(), old.width());
  for (const Square at : squaresOf(old)) {
    board.setSpecial(place(at),
                     mirror ? mirrored(old.specialAt(at)) : turned(old.specialAt(at), 1));
    board.setWall(place(at), old.isWall(at));
  }
  board.start = place(old.start);
  board.goal = place(old.goal);
  return puzzle;
}

TEST_CASE("specials: the examples of the rules") {
  using enum Diagonals;
  CHECK(terrainAnswer("S9E/...") == 4);
  CHECK(terrainAnswer("S#/#E", king) == 1);
  CHECK(terrainAnswer("S#/#E", octile) == -1);
  CHECK(terrainAnswer("S../..E", octile) == 24);
  CHECK(terrainAnswer("S#/.E", octile) == 20);
  CHECK(terrainAnswer("SA/.E", octile) == 20);
  CHECK(terrainAnswer("S<E") == -1);
  CHECK(terrainAnswer("SWE#W./####..") == 4);
  CHECK(terrainAnswer("aSAE") == 4);
  CHECK(terrainAnswer("SE.*") == 5);
  CHECK(iceAnswer("SE.*") == 2);
  CHECK(iceAnswer("S.2../..E..") == 2);
  CHECK(iceAnswer("S.v./..../..E.") == 1);
  CHECK(iceAnswer("S.W#W.E") == 1);
  CHECK(iceAnswer("S>v#/#^<E") == -1);
}

TEST_CASE("specials: a maze and curling treat them as open squares, and have no diagonals") {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Board plain = anyBoard(random, 7, 35);
    Puzzle dressed{round % 2 ? Rules::maze : Rules::curling, plain, 6, "", Diagonals::king};
    addAnySpecials(dressed.board, random);
    Puzzle bare{dressed.rules, dressed.board, 6};
    bare.board.setSpecials({});
    CAPTURE(rowsOf(dressed.board));
    REQUIRE(solve(dressed).value() == solve(bare).value());
    REQUIRE(analyse(dressed)->toggled == analyse(bare)->toggled);
    REQUIRE(path(dressed, {Direction::southEast}).error().code == "move-not-a-direction");
  }
}

TEST_CASE("specials: answers, counts and distances agree with the plain twin") {
  Random random(2);
  for (int round = 0; round < 3000; ++round) {
    const Puzzle puzzle = anySpecialPuzzle(random, round % 30 == 0 ? 14 : 7);
    CAPTURE(round, rowsOf(puzzle.board), puzzle.rules, puzzle.diagonals);
    const PlainGame plain(puzzle);
    const auto [cost, routes] = plain.best();
    const Route route = solve(puzzle).value().shortest;
    REQUIRE(route.count == cost);
    REQUIRE(route.outcome == (routes > 0 ? Outcome::solved : Outcome::impossible));
    REQUIRE(answerOf(transformed(puzzle, true)) == answerOf(puzzle));
    REQUIRE(answerOf(transformed(puzzle, false)) == answerOf(puzzle));

    std::vector<int> least(areaOf(puzzle.board), -1);
    for (const auto& [state, tally] : plain.explore(true)) {
      int& known = least[indexOf(puzzle.board, {state.x, state.y})];
      if (known < 0 || tally.cost < known) known = tally.cost;
    }
    REQUIRE(distances(puzzle).value() == least);
    if (routes == 0) continue;
    REQUIRE(plain.costOfWin(route.moves) == cost);
    REQUIRE(path(puzzle, route.moves).value().back() == puzzle.board.goal);
    REQUIRE(movesSpelled(lettersOf(route.moves)) == route.moves);
    REQUIRE(ruleSetOf(puzzle.rules).countSolutions(puzzle, cost, {}) == routes);
  }
}

TEST_CASE("specials: the analysis agrees with solving each changed board") {
  Random random(3);
  for (int round = 0; round < 1500; ++round) {
    Puzzle puzzle = anySpecialPuzzle(random, 6);
    if (round % 2 == 0) {
      puzzle.board = anyBoard(random, 6, 45);
      sprinkle(puzzle.board, "23456789", random);
    }
    CAPTURE(round, rowsOf(puzzle.board), puzzle.rules, puzzle.diagonals);
    const Analysis analysis = analyse(puzzle).value();
    REQUIRE(analysis.toggled == plainToggled(puzzle, answerOf));
    const PlainGame plain(puzzle);
    const auto [cost, routes] = plain.best();
    REQUIRE(analysis.solutions.size() == routes);
    REQUIRE(std::ranges::adjacent_find(analysis.solutions, std::greater_equal()) ==
            analysis.solutions.end());
    for (const Moves& moves : analysis.solutions) REQUIRE(plain.costOfWin(moves) == cost);
  }
}

TEST_CASE(
    "specials: Harder, Make unique and Tidy do as they say, and leave special squares alone") {
  using namespace analysis;
  Random random(4);
  int changed = 0;
  for (int round = 0; round < 300; ++round) {
    const Puzzle puzzle = anySpecialPuzzle(random, 5);
    const auto aim = static_cast<Aim>(round % 3);
    CAPTURE(round, rowsOf(puzzle.board), puzzle.rules, puzzle.diagonals);
    const Refinement found = refine(puzzle, aim);
    if (found.finding != Finding::changed) continue;
    ++changed;
    const Puzzle after = toggled(puzzle, found.squares);
    const auto [cost, routes] = PlainGame(after).best();
    REQUIRE(std::ranges::equal(after.board.specials(), puzzle.board.specials()));
    REQUIRE(cost == found.par);
    REQUIRE((aim == Aim::harder ? cost > answerOf(puzzle) : cost == answerOf(puzzle)));
    if (aim == Aim::unique) REQUIRE(routes == 1);
  }
  CHECK(changed > 30);
}

TEST_CASE("specials: traps are where some position can never win") {
  Random random(5);
  for (int round = 0; round < 600; ++round) {
    const Puzzle puzzle = anySpecialPuzzle(random, 6);
    CAPTURE(round, rowsOf(puzzle.board), puzzle.rules, puzzle.diagonals);
    const PlainGame plain(puzzle);
    const auto states = plain.explore(false);
    std::set<PlainGame::State> winning;
    for (std::size_t before = 1; std::exchange(before, winning.size()) != winning.size();) {
      for (const auto& [state, tally] : states) {
        for (int way = 0; way < 8 && !winning.contains(state); ++way) {
          PlainGame::State next = state;
          if (plain.hasWon(state) || (plain.move(next, way) && winning.contains(next))) {
            winning.insert(state);
          }
        }
      }
    }
    std::vector<std::uint8_t> expected(areaOf(puzzle.board));
    for (const auto& [state, tally] : states) {
      expected[indexOf(puzzle.board, {state.x, state.y})] |= !winning.contains(state);
    }
    REQUIRE(analysis::traps(puzzle) == expected);
  }
  CHECK_FALSE(analysis::traps(spelled(Rules::curling, "S.E")));
}

TEST_CASE("specials: a hint goes on from any position, and A* finds the cheapest route") {
  Random random(6);
  for (int round = 0; round < 1000; ++round) {
    const Puzzle puzzle = anySpecialPuzzle(random, 7);
    CAPTURE(round, rowsOf(puzzle.board), puzzle.rules, puzzle.diagonals);
    const Route best = solve(puzzle).value().shortest;
    const PlainGame plain(puzzle);
    for (const SearchKind search : {SearchKind::astar, SearchKind::bfs, SearchKind::dfs}) {
      const std::optional<Moves> moves = trace(puzzle, search).value().moves;
      REQUIRE(moves.has_value() == (best.outcome == Outcome::solved));
      if (moves) REQUIRE(plain.costOfWin(*moves) >= best.count);
      if (moves && search == SearchKind::astar) REQUIRE(plain.costOfWin(*moves) == best.count);
    }
    if (best.outcome != Outcome::solved) continue;
    Moves moves(best.moves.begin(), best.moves.begin() + random.below(std::ssize(best.moves)));
    for (const Direction move : bestContinuation(puzzle, moves).moves) moves.push_back(move);
    REQUIRE(plain.costOfWin(moves) == best.count);
    const Turn last = takeTurn(puzzle, {moves.begin(), moves.end() - 1}, moves.back());
    REQUIRE((last.standing == Standing::won && last.score == best.count && last.gemsLeft == 0));
  }
}

TEST_CASE("specials: a position takes back what it applies, and tells what a move did") {
  using enum Direction;
  const Position start(spelled(Rules::ice, "Sa*v#/#A#W#/WA.*E"));
  Position position = start;
  const PlayedStep step = position.play(east);
  CHECK(step.legs() ==
        Legs{{{0, 0}, east, {3, 0}}, {{3, 0}, south, {3, 1}}, {{0, 2}, south, {0, 2}}});
  CHECK(step.cleared == std::vector<Square>{{2, 0}, {1, 0}, {1, 1}, {1, 2}});
  CHECK((position.keysHeld() == "a" && position.gemsLeft() == 1 && position != start));
  position.takeBack(step, step.from);
  CHECK(position == start);

  const Puzzle loop = spelled(Rules::ice, "S>v#/#^<E");
  CHECK(takeTurn(loop, {}, east).standing == Standing::endless);
  CHECK(path(loop, {east}).error().code == "move-endless");
  CHECK(path(spelled(Rules::ice, "#S<E"), {east}).value() == std::vector<Square>{{1, 0}, {1, 0}});
  CHECK(movesSpelled("E(NE)↙") == Moves{east, northEast, southWest});
}

TEST_CASE("specials: the limit on keys and gems holds from both sides") {
  for (const auto [side, most] : {std::pair{64, 12}, {65, 11}, {1024, 4}, {4096, 0}}) {
    Puzzle puzzle{Rules::terrain, Board(side, side)};
    puzzle.board.goal = {0, 1};
    for (int x = 1; x <= most; ++x) {
      puzzle.board.setSpecial({x, 0}, x == 1 ? Special::keyA : Special::gem);
    }
    if (most > 0) puzzle.board.setSpecial({5, 5}, Special::keyA);
    CHECK(path(puzzle, {}));
    puzzle.board.setSpecial({9, 9}, Special::keyB);
    CHECK(solve(puzzle).error().code == "too-many-collectables");
  }
}

TEST_CASE(
    "specials: a malformed board is refused with the place, and a long search can be stopped") {
  CHECK(solve(spelled(Rules::terrain, "SWWWE")).error().cause ==
        "a third portal 'W' at 3,0: its pair is at 1,0 and 2,0");
  Puzzle puzzle{Rules::terrain, Board(400, 400)};
  puzzle.board.setSpecial({0, 0}, Special::gem);
  CHECK(solve(puzzle).error().code == "marker-on-special");
  puzzle.board.setSpecial({0, 0}, Special::plain);
  CHECK(puzzle.board == Board(400, 400));
  puzzle.board.setSpecial({1, 0}, Special{'q'});
  CHECK(solve(puzzle).error().code == "unknown-special");

  puzzle.board.setWall({1, 0});
  for (const Square square : squaresOf(puzzle.board, 1))
    puzzle.board.setSpecial(square, Special::cost9);
  puzzle.board.goal = {200, 200};
  puzzle.board.setSpecial(puzzle.board.goal, Special::plain);
  const Route stopped =
      solve(puzzle, {.keepGoing = [](const Progress&) { return false; }})->shortest;
  CHECK(stopped.outcome == Outcome::stopped);
  CHECK((stopped.atLeast > 0 && stopped.atLeast <= answerOf(puzzle)));
}

}  // namespace
}  // namespace cornice::test
