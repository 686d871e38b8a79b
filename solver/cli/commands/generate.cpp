#include <algorithm>
#include <memory>
#include <optional>
#include <random>
#include <ranges>
#include <utility>
#include <vector>

#include "board/limits.hpp"
#include "board/special_kinds.hpp"
#include "cli/command.hpp"
#include "cli/io/console.hpp"
#include "cli/io/progress_line.hpp"
#include "cli/options.hpp"
#include "cli/refusal.hpp"
#include "formats/losses.hpp"
#include "formats/scanning/lines.hpp"
#include "formats/settings.hpp"
#include "generate/styles.hpp"
#include "rules/registry.hpp"
#include "support/try.hpp"
#include "support/words.hpp"

namespace cornice::cli {
namespace {

/// Every puzzle is held until the last is made, since a failure must print nothing.
constexpr int mostPuzzles = 1'000'000;
constexpr std::int64_t mostSquares = std::int64_t{4} * maxBoardSide * maxBoardSide;

using Size = std::pair<int, int>;

struct GenerateRequest {
  /// The size and the seed are filled in from the fields below.
  GenerateOptions options;
  Size size;
  std::optional<std::uint32_t> seed;
  int count = 1;
  std::optional<Format> format;
  WriteOptions writing;
};

Result<Size> parseSize(std::string_view text) {
  const auto pair = numberPair(text, 'x');
  if (!pair || pair->first > maxBoardSide || pair->second > maxBoardSide) {
    return refusal("expected WxH, such as 39x21, within the limit of ", maxBoardSide, " each way");
  }
  return Size(pair->first, pair->second);
}

auto wholeNumberUpTo(int most) {
  return [most](std::string_view text) -> Result<int> {
    const auto number = wholeNumber(text);
    if (!number || *number < 1 || *number > most) {
      return refusal("expected a whole number from 1 to ", most);
    }
    return static_cast<int>(*number);
  };
}

std::string styleChoices() {
  return choicesOf(mazeStyles, [](MazeStyle style) { return nameOf(style); });
}

Result<MazeStyle> parseStyle(std::string_view text) {
  for (const MazeStyle style : mazeStyles) {
    if (nameOf(style) == text) return style;
  }
  return refusal("expected ", styleChoices());
}

std::string kindChoices() {
  return choicesOf(squareKinds, [](SquareKind kind) { return nameOf(kind); });
}

Result<std::vector<SquareKind>> parseKinds(std::string_view text) {
  std::vector<SquareKind> kinds;
  for (const auto name : std::views::split(text, ',')) {
    const auto isNamed = [&](SquareKind kind) { return std::ranges::equal(nameOf(kind), name); };
    const auto kind = std::ranges::find_if(squareKinds, isNamed);
    if (kind == squareKinds.end())
      return refusal("expected ", kindChoices(), ", with commas between");
    kinds.push_back(*kind);
  }
  return kinds;
}

/// Short enough to type again.
std::uint32_t anySeed() { return std::random_device{}() % 1'000'000; }

/// Each puzzle takes the seed after the last one's.
Result<std::vector<Puzzle>> generateSeveral(GenerateOptions options, int count) {
  ProgressLine progressLine;
  std::vector<Puzzle> puzzles;
  for (int board = 1; board <= count; ++board, ++options.seed) {
    const std::string making = words("making board ", board, " of ", count);
    progressLine.show(making);
    const auto keepGoing = [&](const Progress& progress) {
      progressLine.show(words(making, "; nearest par so far ", progress.best.value_or(0)));
      return true;
    };
    Result<Puzzle> puzzle = generate(options, {.keepGoing = keepGoing});
    if (!puzzle) {
      if (count > 1 && puzzle.error().gaveUp) puzzle.error().board = board;
      return std::unexpected(puzzle.error());
    }
    puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
}

Result<ExitStatus> runGenerate(const GenerateRequest& request) {
  GenerateOptions options = request.options;
  std::tie(options.width, options.height) = request.size;
  options.seed = request.seed ? *request.seed : anySeed();
  if (std::int64_t{request.count} * options.width * options.height > mostSquares) {
    return refusal(request.count, " boards of that size are past the limit of ", mostSquares,
                   " squares in all");
  }

  const auto puzzles = generateSeveral(options, request.count);
  if (!puzzles && !puzzles.error().gaveUp) return std::unexpected(puzzles.error());
  if (!request.seed) note(words("seed ", options.seed));
  if (!puzzles) {
    note(puzzles.error().message());
    return ExitStatus::stopped;
  }
  const bool judgeKeepsAll =
      ruleSetOf(options.rules).judgeInput && lossesOf(*puzzles, Format::judge).empty();
  const Format lossless = judgeKeepsAll ? Format::judge : Format::text;
  CORNICE_NEED(printPuzzles(*puzzles, request.format.value_or(lossless), request.writing));
  return ExitStatus::done;
}

}  // namespace

Command addGenerate(CLI::App& app) {
  const auto request = std::make_shared<GenerateRequest>();
  GenerateOptions& options = request->options;
  CLI::App* arguments = app.add_subcommand("generate", "Make puzzles to order");
  addParsed(*arguments, "--rules", options.rules, parseRules, "The kind of puzzle")
      ->type_name(ruleChoices())
      ->required();
  addParsed(*arguments, "--size", request->size, parseSize, "Squares across and down")
      ->type_name("WxH")
      ->required();
  addParsed(*arguments, "--seed", request->seed, parseSeed,
            "The same seed gives the same puzzle; by default one is picked and noted")
      ->type_name("N");
  addParsed(*arguments, "--count", request->count, wholeNumberUpTo(mostPuzzles),
            "Make this many, from the seed and those after it")
      ->type_name("N");
  addParsed(*arguments, "--format", request->format, parseFormat,
            "By default judge, or text where judge input would lose something")
      ->type_name(formatChoices());
  addParsed(*arguments, "--style", options.style, parseStyle, "A maze's look; winding by default")
      ->type_name(styleChoices());
  arguments->add_flag("--confound", options.confound,
                      "A maze with a short route, and a long walk for both hands");
  addParsed(*arguments, "--throws", options.throws, wholeNumberUpTo(maxThrowLimit),
            "The exact par, in curling or on ice; by default one that suits the size")
      ->type_name("N");
  arguments->add_flag("--unique", options.unique,
                      "Only one solution makes par, in curling or on ice");
  addParsed(*arguments, "--kinds", options.kinds, parseKinds,
            "Special squares on ice, each kind of which matters; with commas between")
      ->type_name(kindChoices());
  addParsed(*arguments, "--keys", options.keys, wholeNumberUpTo(pairCount),
            "Terrain as a maze with so many keys and doors, and not as open country")
      ->type_name("N");
  addParsed(*arguments, "--diagonals", options.diagonals, parseDiagonals, "The moves of terrain")
      ->type_name(diagonalsChoices());
  addBaseOption(*arguments, request->writing);
  return {arguments, [request] { return runGenerate(*request); }};
}

}  // namespace cornice::cli
