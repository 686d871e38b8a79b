#include "cli/commands/solution_json.hpp"

#include <nlohmann/json.hpp>

#include "board/names.hpp"
#include "rules/registry.hpp"

namespace cornice::cli {
namespace {

using Json = nlohmann::ordered_json;

Json jsonOf(const Route& route) {
  Json json{{"outcome", nameOf(route.outcome)}};
  if (route.outcome == Outcome::solved) json["count"] = route.count;
  if (!route.moves.empty()) json["moves"] = lettersOf(route.moves);
  if (route.outcome == Outcome::stopped) json["atLeast"] = route.atLeast;
  return json;
}

}  // namespace

std::string jsonLine(const Puzzle& puzzle, const Solution& solution) {
  Json json{{"rules", ruleSetOf(puzzle.rules).name},
            {"width", puzzle.board.width()},
            {"height", puzzle.board.height()}};
  Json& routes = json["routes"];
  if (solution.left) routes["left"] = jsonOf(*solution.left);
  if (solution.right) routes["right"] = jsonOf(*solution.right);
  routes["shortest"] = jsonOf(solution.shortest);
  return json.dump();
}

}  // namespace cornice::cli
