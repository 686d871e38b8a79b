#include "formats/judge/output.hpp"

#include "support/words.hpp"

namespace cornice {
namespace {

std::string answer(const Route& route) {
  if (route.outcome == Outcome::stopped) return "?";
  return words(route.outcome == Outcome::solved ? route.count : -1);
}

}  // namespace

std::string judgeLine(const Solution& solution) {
  if (!solution.left || !solution.right) return answer(solution.shortest);
  return words(answer(*solution.left), " ", answer(*solution.right), " ",
               answer(solution.shortest));
}

}  // namespace cornice
