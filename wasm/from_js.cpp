#include "from_js.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "board/names.hpp"
#include "formats/settings.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "to_js.hpp"

namespace cornice::js {
namespace {

Result<Square> squareFrom(const val& value, std::string_view what) {
  CORNICE_TRY(square, objectFrom(value, what));
  CORNICE_TRY(x, integerFrom(square["x"], words(what, ".x")));
  CORNICE_TRY(y, integerFrom(square["y"], words(what, ".y")));
  return Square{x, y};
}

Result<void> fillWalls(Board& board, const val& walls) {
  if (!isBytes(walls)) return mustBe("walls", "a Uint8Array", walls);
  const int width = board.width();
  const int area = width * board.height();
  if (walls["length"].as<double>() != area) {
    return mustBe("walls.length", words(width, " x ", board.height(), " = ", area),
                  walls["length"]);
  }
  const std::string bytes = copyOfBytes(walls);
  unsigned char seen = 0;
  for (int y = 0; y < board.height(); ++y) {
    for (int left = 0; left < width; left += 64) {
      std::uint64_t word = 0;
      for (int x = std::min(left + 64, width) - 1; x >= left; --x) {
        const unsigned char wall = bytes[y * width + x];
        word = word << 1 | wall;
        seen |= wall;
      }
      board.row(y)[left / 64] = word;
    }
  }
  if (seen <= 1) return {};
  const std::size_t at = bytes.find_first_not_of(std::string_view("\0\1", 2));
  return mustBe(words("walls[", at, "]"), "0 or 1", walls[at]);
}

Result<Board> boardFrom(const val& puzzle, Rules rules) {
  CORNICE_TRY(width, integerFrom(puzzle["width"], "width"));
  CORNICE_TRY(height, integerFrom(puzzle["height"], "height"));
  CORNICE_TRY(start, squareFrom(puzzle["start"], "start"));
  CORNICE_TRY(goal, squareFrom(puzzle["goal"], "goal"));
  CORNICE_NEED(checkSize(rules, width, height));
  Board board(width, height);
  board.start = start;
  board.goal = goal;
  return fillWalls(board, puzzle["walls"]).transform([&] { return std::move(board); });
}

Result<Route> answerFrom(const val& value, std::string_view what) {
  constexpr std::array outcomes{Outcome::solved, Outcome::impossible, Outcome::overLimit,
                                Outcome::loops, Outcome::stopped};
  CORNICE_TRY(route, objectFrom(value, what));
  CORNICE_TRY(outcome, choiceFrom(route["outcome"], words(what, ".outcome"), outcomes,
                                  [](Outcome candidate) { return nameOf(candidate); }));
  if (outcome != Outcome::solved) return Route{.outcome = outcome};
  CORNICE_TRY(count, integerFrom(route["count"], words(what, ".count")));
  return Route{.outcome = outcome, .count = count};
}

}  // namespace

Result<Rules> rulesFrom(const val& value, std::string_view what) {
  return choiceFrom(value, what, ruleSets(), [](const RuleSet& rules) { return rules.name; })
      .transform([](const RuleSet& rules) { return rules.rules; });
}

Result<std::string> inputFrom(const val& value, std::string_view what) {
  if (isBytes(value)) return copyOfBytes(value);
  if (!value.isString()) return mustBe(what, "a string or a Uint8Array", value);
  return textFrom(value, what);
}

Result<Puzzle> puzzleFrom(const val& value) {
  CORNICE_TRY(object, objectFrom(value, "the puzzle"));
  CORNICE_TRY(rules, rulesFrom(object["rules"], "rules"));
  CORNICE_TRY(board, boardFrom(object, rules));
  CORNICE_TRY(limit, optionalFrom(object["maxThrows"], "maxThrows", integerFrom));
  CORNICE_TRY(name, optionalFrom(object["name"], "name", textFrom));
  Puzzle puzzle{
      .rules = rules,
      .board = std::move(board),
      .maxThrows = object["maxThrows"].isUndefined() ? ruleSetOf(rules).defaultLimit : limit,
      .name = name.value_or(""),
  };
  return checkPuzzle(puzzle).transform([&] { return std::move(puzzle); });
}

Result<std::vector<Puzzle>> puzzlesFrom(const val& value) {
  if (!value.isArray()) return mustBe("the puzzles", "an array", value);
  const auto count = value["length"].as<std::size_t>();
  std::vector<Puzzle> puzzles;
  while (puzzles.size() < count) {
    Result<Puzzle> puzzle = puzzleFrom(value[puzzles.size()]);
    if (!puzzle) {
      if (count > 1) puzzle.error().board = static_cast<int>(puzzles.size()) + 1;
      return std::unexpected(puzzle.error());
    }
    puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
}

Result<Moves> movesFrom(const val& value) {
  CORNICE_TRY(letters, textFrom(value, "the moves"));
  std::optional<Moves> moves = movesSpelled(letters);
  if (!moves) return mustBe("the moves", "spelled in W, N, E and S", value);
  return std::move(*moves);
}

Result<Solution> answersFrom(const val& value) {
  CORNICE_TRY(solution, objectFrom(value, "the solution"));
  CORNICE_TRY(routes, objectFrom(solution["routes"], "routes"));
  CORNICE_TRY(shortest, answerFrom(routes["shortest"], "routes.shortest"));
  if (routes["left"].isUndefined() && routes["right"].isUndefined()) return Solution{shortest};
  CORNICE_TRY(left, answerFrom(routes["left"], "routes.left"));
  CORNICE_TRY(right, answerFrom(routes["right"], "routes.right"));
  return Solution{shortest, left, right};
}

Effort effortFrom(const val& keepGoing) {
  return {
      .keepGoing = [=](const Progress& progress) { return keepGoing(toJs(progress)).isTrue(); }};
}

Result<Format> formatFrom(const val& value) {
  return choiceFrom(value, "the format", formatNames, std::identity{}).and_then(parseFormat);
}

Result<ReadOptions> readOptionsFrom(const val& value, std::vector<std::string_view> others) {
  others.insert(others.begin(), {"rules", "start", "goal"});
  CORNICE_TRY(options, optionsFrom(value, others));
  CORNICE_TRY(rules, optionalFrom(options["rules"], "rules", rulesFrom));
  CORNICE_TRY(start, optionalFrom(options["start"], "start", squareFrom));
  CORNICE_TRY(goal, optionalFrom(options["goal"], "goal", squareFrom));
  return ReadOptions{.rules = rules, .start = start, .goal = goal};
}

Result<WriteOptions> writeOptionsFrom(const val& value) {
  CORNICE_TRY(options, optionsFrom(value, {"base", "play", "routes"}));
  CORNICE_TRY(base, optionalFrom(options["base"], "base", textFrom));
  CORNICE_TRY(play, optionalFrom(options["play"], "play", flagFrom));
  CORNICE_TRY(routes, optionalFrom(options["routes"], "routes", flagFrom));
  return WriteOptions{.base = base.value_or(WriteOptions{}.base),
                      .play = play.value_or(false),
                      .routes = routes.value_or(true)};
}

}  // namespace cornice::js
