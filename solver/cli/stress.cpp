#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/interruption.hpp"
#include "cli/options.hpp"
#include "cli/refusal.hpp"
#include "cli/report.hpp"
#include "cli/stress/hunt.hpp"
#include "formats/link/link.hpp"
#include "rules/registry.hpp"
#include "support/try.hpp"
#include "support/words.hpp"

namespace cornice::cli {
namespace {

struct StressRequest {
  Hunt::Settings settings;
  WriteOptions links;
};

/// "maze or curling".
std::string contestNames(std::string_view between) {
  std::string names;
  for (const RuleSet& ruleSet : ruleSets()) {
    if (ruleSet.contest != nullptr) names += words(names.empty() ? "" : between, ruleSet.name);
  }
  return names;
}

Result<judge::Contest> parseContest(std::string_view text) {
  const std::optional<Rules> rules = rulesNamed(text);
  if (const auto contest = rules ? judge::contestOf(*rules) : std::nullopt) return *contest;
  return refusal("expected ", contestNames(" or "), ", the rules that a contest has set");
}

Result<ExitStatus> runStress(const StressRequest& request) {
  Hunt hunt(request.settings);
  catchInterruption();
  auto hunted = hunt.run();
  if (!hunted && interrupted()) {
    note(words("interrupted: no difference on ", counted(hunt.boardsTried(), "board"),
               " so far, with seed ", request.settings.seed));
    return ExitStatus::stopped;
  }
  CORNICE_TRY(found, std::move(hunted));
  if (!found) {
    note(words("passed: no difference on ", counted(hunt.boardsTried(), "board"), ", with seed ",
               request.settings.seed));
    return ExitStatus::done;
  }
  // If it died, its output may have stopped short, and the last board is the best guess.
  const int board = found->run.finished() ? found->differences[0].board : found->puzzles.size();
  const Puzzle& shown = found->puzzles[std::min<std::size_t>(board, found->puzzles.size()) - 1];
  CORNICE_TRY(input, write(found->puzzles, Format::judge));
  CORNICE_NEED(print(input));
  note(words("failed after ", counted(hunt.boardsTried(), "board"), ", with seed ",
             request.settings.seed, "\n", describe(*found, request.settings.timeLimit),
             describe(hunt.likelyMistakes()), "Open the board: ", writeLink(shown, request.links)));
  return ExitStatus::differs;
}

}  // namespace

Command addStress(CLI::App& app) {
  const auto request = std::make_shared<StressRequest>();
  Hunt::Settings& settings = request->settings;
  CLI::App* arguments =
      app.add_subcommand("stress", "Run a program until it fails, and print a small failing input");
  addParsed(*arguments, "--rules", settings.contest, parseContest, "The problem that it solves")
      ->type_name(contestNames("|"))
      ->required();
  addParsed(*arguments, "--seed", settings.seed, parseSeed, "Try other boards; 1 by default")
      ->type_name("N");
  addParsed(*arguments, "--time-limit", settings.timeLimit, parseSeconds,
            "Count a longer run as a failure; 1.5 by default")
      ->type_name("SECONDS");
  addParsed(*arguments, "--duration", settings.duration, parseSeconds,
            "Look for a failure for this long; 10 by default")
      ->type_name("SECONDS");
  addBaseOption(*arguments, request->links);
  arguments->add_option("PROGRAM", settings.command, "After --, the program and its arguments")
      ->type_name("")
      ->required();
  return {arguments, [request] { return runStress(*request); }};
}

}  // namespace cornice::cli
