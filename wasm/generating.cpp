// Puzzles made to order.

#include "cornice.hpp"
#include "expose.hpp"
#include "generate/daily.hpp"
#include "generate/styles.hpp"

namespace cornice::js {
namespace {

Result<Puzzle> dailyPuzzle(int day) { return generate(dailyOrder(day)); }

}  // namespace

template <>
constexpr auto shape<MazeStyle> = choice("MazeStyle", mazeStyles.back(), nameOf);

template <>
constexpr auto shape<SquareKind> = choice("SquareKind", squareKinds.back(), nameOf);

template <>
constexpr auto shape<GenerateOptions> = options<GenerateOptions>(
    "GenerateOptions", field("rules", &GenerateOptions::rules),
    field("width", &GenerateOptions::width), field("height", &GenerateOptions::height),
    optionalField("seed", &GenerateOptions::seed), optionalField("style", &GenerateOptions::style),
    optionalField("confound", &GenerateOptions::confound),
    optionalField("throws", &GenerateOptions::throws),
    optionalField("unique", &GenerateOptions::unique),
    optionalField("kinds", &GenerateOptions::kinds), optionalField("keys", &GenerateOptions::keys),
    optionalField("diagonals", &GenerateOptions::diagonals));

EMSCRIPTEN_BINDINGS(generating) {
  expose<generate>("generate(options, limits?)");
  expose<dailyPuzzle>("dailyPuzzle(day)");
}

}  // namespace cornice::js
