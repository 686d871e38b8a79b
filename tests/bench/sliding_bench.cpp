// Generating rinks with one optimal solution: the slowest of several seeds.

#include "cornice.hpp"
#include "generate/generator.hpp"
#include "measure.hpp"
#include "rules/registry.hpp"
#include "support/words.hpp"

namespace cornice::bench {
namespace {

void measure(Rules rules, int width, int height, int par, bool withinReach = true) {
  GenerateOptions options;
  options.rules = rules;
  options.width = width;
  options.height = height;
  options.throws = par;
  options.unique = true;
  const std::string work = words(withinReach ? "Generate " : "Give up on ", ruleSetOf(rules).name,
                                 " ", width, " x ", height, " in ", par);
  double slowest = 0;
  for (int seed = 1; seed <= (withinReach ? 5 : 1); ++seed) {
    Random random(seed);
    Result<Board> board;
    slowest = std::max(slowest, milliseconds(1, [&] {
                         board = ruleSetOf(options.rules).generator->board(options, random, {});
                       }));
    requireRight(
        board ? solve({.rules = rules, .board = *board})->shortest.count == par : !withinReach,
        work);
  }
  report(work, slowest, 0);
}

}  // namespace
}  // namespace cornice::bench

int main() {
  using cornice::Rules;
  using cornice::bench::measure;
  for (const Rules rules : {Rules::curling, Rules::ice}) {
    measure(rules, 8, 8, 6);
    measure(rules, 8, 8, 10);
    measure(rules, 12, 9, 9);
    measure(rules, 20, 20, 12);
    measure(rules, 20, 20, 15);
  }
  measure(Rules::curling, 64, 64, 200, false);
  measure(Rules::ice, 4096, 4096, 200, false);
}
