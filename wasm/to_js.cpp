#include "to_js.hpp"

#include <array>
#include <cstdint>
#include <string>

#include "rules/registry.hpp"

namespace cornice::js {
namespace {

val wallsOf(const Board& board) {
  const int width = board.width();
  std::vector<std::uint8_t> walls(width * board.height());
  std::uint8_t* wall = walls.data();
  for (int y = 0; y < board.height(); ++y) {
    const std::uint64_t* row = board.row(y);
    for (unsigned x = 0; x < width; ++x) *wall++ = row[x / 64] >> (x % 64) & 1;
  }
  return typedArrayOf(walls);
}

val routeOf(const Route& route) {
  val object = objectOf({{"outcome", toJs(nameOf(route.outcome))}});
  if (route.outcome == Outcome::solved) object.set("count", route.count);
  if (route.outcome == Outcome::stopped) object.set("atLeast", route.atLeast);
  if (!route.moves.empty()) object.set("moves", toJs(lettersOf(route.moves)));
  return object;
}

}  // namespace

val objectOf(std::initializer_list<std::pair<const char*, val>> fields) {
  val object = val::object();
  for (const auto& [key, value] : fields) object.set(key, value);
  return object;
}

val toJs(int number) { return val(number); }

val toJs(std::string_view text) {
  // Embind is the quicker for a word. But it makes two copies, without checking that there is room
  // for the second, and it drops the byte-order mark with which a name may start.
  constexpr std::size_t longestWord = 64;
  if (text.size() <= longestWord && !text.starts_with("\uFEFF")) return val(std::string(text));
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  return val::global("TextDecoder")
      .new_(val("utf-8"), objectOf({{"ignoreBOM", val(true)}}))
      .call<val>("decode", val(emscripten::typed_memory_view(text.size(), bytes)));
}

val toJs(Square square) { return objectOf({{"x", toJs(square.x)}, {"y", toJs(square.y)}}); }

val toJs(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  return objectOf({
      {"rules", toJs(ruleSetOf(puzzle.rules).name)},
      {"width", toJs(board.width())},
      {"height", toJs(board.height())},
      {"walls", wallsOf(board)},
      {"start", toJs(board.start)},
      {"goal", toJs(board.goal)},
      {"maxThrows", toJs(puzzle.maxThrows)},
      {"name", toJs(puzzle.name)},
  });
}

val toJs(const Reading& reading) {
  return objectOf({
      {"puzzles", toJs(reading.puzzles)},
      {"notes", toJs(reading.notes)},
      {"play", val(reading.play)},
  });
}

val toJs(const Progress& progress) {
  return objectOf({
      {"atLeast", toJs(progress.atLeast)},
      {"best", toJs(progress.best)},
      {"positions", val(static_cast<double>(progress.positions))},
  });
}

val toJs(const PlayedStep& step) {
  constexpr std::array<std::string_view, 4> landings{"refused", "rests", "arrives", "fallsOff"};
  return objectOf({
      {"landing", toJs(landings[static_cast<int>(step.landing)])},
      {"from", toJs(step.from)},
      {"to", toJs(step.to)},
      {"broken", toJs(step.broken)},
      {"lane", toJs(step.lane)},
  });
}

val toJs(const RuleSet& rules) {
  return objectOf({{"maxSide", toJs(rules.maxSide)}, {"defaultLimit", toJs(rules.defaultLimit)}});
}

val toJs(const Puzzle& puzzle, const Solution& solution) {
  val routes = val::object();
  if (solution.left) routes.set("left", routeOf(*solution.left));
  if (solution.right) routes.set("right", routeOf(*solution.right));
  routes.set("shortest", routeOf(solution.shortest));
  return objectOf({
      {"rules", toJs(ruleSetOf(puzzle.rules).name)},
      {"width", toJs(puzzle.board.width())},
      {"height", toJs(puzzle.board.height())},
      {"routes", routes},
  });
}

val toJs(const Error& error) {
  val object = val::global("Error").new_(error.message());
  if (error.line > 0) object.set("line", error.line);
  if (error.column > 0) object.set("column", error.column);
  if (error.board > 0) object.set("board", error.board);
  return object;
}

}  // namespace cornice::js
