#include "cli/options.hpp"

#include <cmath>
#include <cstdlib>
#include <limits>
#include <string_view>

#include "board/limits.hpp"
#include "cli/command.hpp"
#include "cli/refusal.hpp"
#include "formats/picture/picture.hpp"
#include "formats/scanning/lines.hpp"
#include "formats/settings.hpp"
#include "formats/sources.hpp"
#include "support/try.hpp"
#include "support/words.hpp"

namespace cornice::cli {
namespace {

Result<Square> parseSquare(std::string_view text) {
  const auto pair = numberPair(text, ',');
  if (!pair || pair->first >= maxBoardSide || pair->second >= maxBoardSide) {
    return refusal("expected X,Y, each from 0 to ", maxBoardSide - 1);
  }
  return Square{static_cast<int>(pair->first), static_cast<int>(pair->second)};
}

Result<std::string_view> parseFrom(std::string_view text) {
  if (text == pixelsFormat) return pixelsFormat;
  CORNICE_TRY(source, parseSource(text));
  return source->name;
}

}  // namespace

Result<Seconds> parseSeconds(const std::string& text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (text.empty() || *end != '\0' || !std::isfinite(seconds) || seconds < 0) {
    return refusal("expected a number of seconds, such as 2.5");
  }
  return Seconds(seconds);
}

Result<std::uint32_t> parseSeed(std::string_view text) {
  constexpr std::uint32_t most = std::numeric_limits<std::uint32_t>::max();
  const auto seed = wholeNumber(text);
  if (!seed || *seed > most) return refusal("expected a whole number from 0 to ", most);
  return *seed;
}

void addBaseOption(CLI::App& arguments, WriteOptions& options) {
  arguments.add_option("--base", options.base, "The page that a link opens")
      ->type_name("URL")
      ->capture_default_str();
}

void addInputOptions(CLI::App& arguments, Input& input) {
  arguments.add_option("INPUT", input.source, "A file or a link; by default, standard input")
      ->type_name("");
  addParsed(arguments, "--rules", input.options.rules, parseRules,
            "Use these rules, whatever the input says")
      ->type_name(ruleChoices());
  addParsed(arguments, "--max-throws", input.maxThrows, parseThrowLimit,
            words("Curling's limit; by default the input's, or ", contestThrowLimit))
      ->type_name("N|none");
  addParsed(arguments, "--diagonals", input.options.diagonals, parseDiagonals,
            "Terrain's moves; by default the input's, or none")
      ->type_name(diagonalsChoices());
  addParsed(arguments, "--start", input.options.start, parseSquare,
            "Put the start here; 0,0 is the top left")
      ->type_name("X,Y");
  addParsed(arguments, "--goal", input.options.goal, parseSquare, "Put the goal here")
      ->type_name("X,Y");
  addParsed(arguments, "--from", input.options.format, parseFrom,
            words("Read the input as ", sourceChoices(), "|", pixelsFormat))
      ->type_name("FORMAT");

  arguments
      .add_option("--wall", input.options.wall, "These characters of a drawing or matrix are walls")
      ->type_name("CHARS");
  arguments.add_option("--open", input.options.open, "These characters are open squares")
      ->type_name("CHARS");
}

}  // namespace cornice::cli
