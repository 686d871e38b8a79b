#include <algorithm>
#include <memory>

#include "cli/command.hpp"
#include "cli/io/console.hpp"
#include "cli/io/interruption.hpp"
#include "cli/io/progress_line.hpp"
#include "cli/options.hpp"
#include "cli/refusal.hpp"
#include "cli/report.hpp"
#include "cli/stress/failure.hpp"
#include "cli/stress/process.hpp"
#include "judge/hunt/hunt.hpp"
#include "problems/description.hpp"
#include "rules/registry.hpp"
#include "support/try.hpp"
#include "support/words.hpp"

namespace cornice::cli {
namespace {

/// How many time limits a program may take to start.
constexpr int limitsToStart = 4;
/// No real argument holds it.
constexpr char shield = '\0';

struct StressRequest {
  std::optional<Rules> rules;
  std::optional<Problem> problem;
  std::vector<std::string> command;
  std::uint64_t seed = 1;
  Seconds timeLimit{1.5};
  Seconds duration{10};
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

Result<Rules> parseContest(std::string_view text) {
  const std::optional<Rules> rules = rulesNamed(text);
  if (rules && judge::contestOf(*rules)) return *rules;
  return refusal("expected ", contestNames(" or "), ", the rules that a contest has set");
}

std::string progressOf(const judge::Hunt& hunt) {
  switch (hunt.next()->stage) {
    case judge::Stage::shrinking: return "shrinking";
    case judge::Stage::experimenting: return "looking for clues";
    default: return counted(hunt.boardsTried(), "board") + " tried";
  }
}

/// Until the hunt is over, or is interrupted.
Result<void> makeRuns(judge::Hunt& hunt, const std::vector<std::string>& command) {
  ProgressLine progress;
  for (auto lastEnded = Clock::now(); hunt.next() && !interrupted();) {
    progress.show(progressOf(hunt));
    CORNICE_TRY(run, runProgram(command, hunt.next()->input, Seconds(hunt.next()->timeLimit)));
    // A run that Ctrl-C cut short says nothing about the program.
    if (interrupted()) break;
    const auto ended = Clock::now();
    run.overhead = Seconds(ended - std::exchange(lastEnded, ended)).count() - run.seconds;
    hunt.tell(std::move(run));
  }
  return {};
}

Result<ExitStatus> runStress(const StressRequest& request) {
  if (!request.rules && !request.problem)
    return refusal("--problem or --rules is required; run with --help for usage");
  if (request.problem) {
    for (const Message& caveat : problems::caveatsOf(*request.problem)) note(caveat.english());
  }
  judge::Hunt hunt({.rules = request.rules,
                    .problem = request.problem,
                    .seed = request.seed,
                    .timeLimit = request.timeLimit.count(),
                    .longestStart = limitsToStart * request.timeLimit.count(),
                    .duration = request.duration.count()});
  catchInterruption();
  CORNICE_NEED(makeRuns(hunt, request.command));
  if (const Seconds start(hunt.startingTime()); start > request.timeLimit / 2) {
    note(words("the program takes ", inSeconds(start),
               " on the smallest board; the time limit counts from there"));
  }
  const std::string boards = counted(hunt.boardsTried(), "board");
  const std::optional<judge::Failure> found = hunt.failure();
  if (!found && hunt.next()) {
    note(words("interrupted: no difference on ", boards, " so far, with seed ", request.seed));
    return ExitStatus::stopped;
  }
  if (!found) {
    note(words("passed: no difference on ", boards, ", with seed ", request.seed));
    return ExitStatus::done;
  }
  const judge::Puzzles& puzzles = found->trial.puzzles;
  CORNICE_TRY(input, request.problem ? writeInput(*request.problem, puzzles)
                                     : write(puzzles, Format::judge));
  CORNICE_NEED(print(input));
  note(words("failed after ", boards, ", with seed ", request.seed, "\n",
             describe(*found, request.timeLimit),
             puzzles.size() == 1 ? "Open the board: " : "Open the boards: ",
             linkTo(puzzles, request.links)));
  return ExitStatus::differs;
}

}  // namespace

std::vector<std::string> shieldProgramArguments(std::vector<std::string> arguments) {
  if (arguments.empty() || arguments.front() != "stress") return arguments;
  bool afterDashes = false;
  for (std::string& argument : arguments) {
    if (afterDashes || argument.starts_with('[')) argument.insert(0, 1, shield);
    afterDashes |= argument == "--";
  }
  return arguments;
}

Command addStress(CLI::App& app) {
  const auto request = std::make_shared<StressRequest>();
  CLI::App* arguments =
      app.add_subcommand("stress", "Run a program until it fails, and print a small failing input");
  addParsed(*arguments, "--rules", request->rules, parseContest, "The contest that it is for")
      ->type_name(contestNames("|"));
  addProblemOption(*arguments, request->problem)->excludes("--rules");
  addParsed(*arguments, "--seed", request->seed, parseSeed, "Try other boards; 1 by default")
      ->type_name("N");
  addParsed(*arguments, "--time-limit", request->timeLimit, parseSeconds,
            "Count a longer run as a failure; 1.5 by default")
      ->type_name("SECONDS");
  addParsed(*arguments, "--duration", request->duration, parseSeconds,
            "Look for a failure for this long; 10 by default")
      ->type_name("SECONDS");
  addBaseOption(*arguments, request->links);
  arguments->add_option("PROGRAM", request->command, "After --, the program and its arguments")
      ->type_name("")
      ->required();
  return {arguments, [request] {
            for (std::string& argument : request->command) std::erase(argument, shield);
            return runStress(*request);
          }};
}

}  // namespace cornice::cli
