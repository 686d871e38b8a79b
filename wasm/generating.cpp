// Puzzles made to order.

#include <cmath>
#include <limits>

#include "expose.hpp"
#include "from_js.hpp"
#include "generate/styles.hpp"

namespace cornice::js {
namespace {

Result<std::uint32_t> seedFrom(const val& value, std::string_view what) {
  constexpr std::uint32_t most = std::numeric_limits<std::uint32_t>::max();
  const double seed = value.isNumber() ? value.as<double>() : NAN;
  if (seed != std::trunc(seed) || seed < 0 || seed > most) {
    return mustBe(what, words("a whole number from 0 to ", most), value);
  }
  return static_cast<std::uint32_t>(seed);
}

Result<MazeStyle> styleFrom(const val& value, std::string_view what) {
  return choiceFrom(value, what, mazeStyles, [](MazeStyle style) { return nameOf(style); });
}

Result<GenerateOptions> generateOptionsFrom(const val& value) {
  CORNICE_TRY(options, optionsFrom(value, {"rules", "width", "height", "seed", "style", "confound",
                                           "throws", "unique"}));
  CORNICE_TRY(rules, rulesFrom(options["rules"], "rules"));
  CORNICE_TRY(width, integerFrom(options["width"], "width"));
  CORNICE_TRY(height, integerFrom(options["height"], "height"));
  CORNICE_TRY(seed, optionalFrom(options["seed"], "seed", seedFrom));
  CORNICE_TRY(style, optionalFrom(options["style"], "style", styleFrom));
  CORNICE_TRY(confound, optionalFrom(options["confound"], "confound", flagFrom));
  CORNICE_TRY(throws, optionalFrom(options["throws"], "throws", integerFrom));
  CORNICE_TRY(unique, optionalFrom(options["unique"], "unique", flagFrom));
  return GenerateOptions{.rules = rules,
                         .width = width,
                         .height = height,
                         .seed = seed.value_or(GenerateOptions{}.seed),
                         .style = style,
                         .confound = confound.value_or(false),
                         .throws = throws,
                         .unique = unique.value_or(false)};
}

Result<val> generate(const val& jsOptions, const val& keepGoing) {
  CORNICE_TRY(options, generateOptionsFrom(jsOptions));
  CORNICE_TRY(puzzle, cornice::generate(options, effortFrom(keepGoing)));
  return toJs(puzzle);
}

}  // namespace

EMSCRIPTEN_BINDINGS(generating) { expose<generate>("generate"); }

}  // namespace cornice::js
