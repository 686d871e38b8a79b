// Puzzles made to order.

#include "cornice.hpp"
#include "expose.hpp"
#include "generate/styles.hpp"

namespace cornice::js {

template <>
constexpr auto shape<MazeStyle> = choice("MazeStyle", mazeStyles.back(), nameOf);

template <>
constexpr auto shape<GenerateOptions> = record<GenerateOptions>(
    "GenerateOptions", field("rules", &GenerateOptions::rules),
    field("width", &GenerateOptions::width), field("height", &GenerateOptions::height),
    optionalField("seed", &GenerateOptions::seed), optionalField("style", &GenerateOptions::style),
    optionalField("confound", &GenerateOptions::confound),
    optionalField("throws", &GenerateOptions::throws),
    optionalField("unique", &GenerateOptions::unique));

EMSCRIPTEN_BINDINGS(generating) { expose<generate>("generate(options, limits?)"); }

}  // namespace cornice::js
