#include <memory>
#include <optional>

#include "cli/command.hpp"
#include "cli/commands/solution_json.hpp"
#include "cli/io/console.hpp"
#include "cli/io/interruption.hpp"
#include "cli/io/progress_line.hpp"
#include "cli/options.hpp"
#include "formats/judge/output.hpp"
#include "problems/answers.hpp"
#include "support/try.hpp"
#include "support/words.hpp"

namespace cornice::cli {
namespace {

struct SolveRequest {
  Input input;
  std::optional<Seconds> timeLimit;
  bool json = false;
};

std::string stoppedNote(int board, const Route& route) {
  return words("board ", board, ": stopped, ", interrupted() ? "interrupted" : "out of time",
               "; a route needs at least ", route.atLeast,
               route.moves.empty() ? "" : words(", and the best found takes ", route.moves.size()));
}

std::string progressNote(int board, const Progress& progress) {
  return words("board ", board, ": at least ", progress.atLeast, "; ",
               progress.best ? words("best so far ", *progress.best) : "no route yet");
}

Result<ExitStatus> solveBoard(const Puzzle& puzzle, int board, const SolveRequest& request) {
  ProgressLine progressLine;
  const auto keepGoing = [&, began = Clock::now()](const Progress& progress) {
    // A long search should not hold back the answers before it.
    if (!flushOutput() || interrupted()) return false;
    progressLine.show(progressNote(board, progress));
    return !request.timeLimit || Clock::now() - began < *request.timeLimit;
  };
  const auto solution = solve(puzzle, {.keepGoing = keepGoing});
  progressLine.clear();
  if (!solution) return std::unexpected(solution.error());

  const bool isKnown = solution->shortest.outcome != Outcome::stopped;
  const std::optional<Problem>& problem = request.input.problem;
  std::string line = judgeLine(*solution);
  if (problem && isKnown) line = problems::answerText(*problem, puzzle, *solution);
  if (request.json) line = jsonLine(puzzle, *solution);
  CORNICE_NEED(print(line + '\n'));
  if (isKnown) return ExitStatus::done;
  note(stoppedNote(board, solution->shortest));
  return ExitStatus::stopped;
}

Result<ExitStatus> runSolve(const SolveRequest& request) {
  const auto reading = load(request.input);
  if (!reading) return std::unexpected(reading.error());
  catchInterruption();
  ExitStatus worst = ExitStatus::done;
  int board = 0;
  for (const Puzzle& puzzle : reading->puzzles) {
    if (interrupted()) {
      note(words("interrupted after board ", board, " of ", reading->puzzles.size()));
      return ExitStatus::stopped;
    }
    auto status = solveBoard(puzzle, ++board, request);
    if (!status) return status;
    if (*status != ExitStatus::done) worst = *status;
  }
  return worst;
}

}  // namespace

Command addSolve(CLI::App& app) {
  const auto request = std::make_shared<SolveRequest>();
  CLI::App* arguments = app.add_subcommand("solve", "Print each board's answer, as judge output");
  addInputOptions(*arguments, request->input);
  addParsed(*arguments, "--time-limit", request->timeLimit, parseSeconds,
            "Stop a board's search after this long, and print ?")
      ->type_name("SECONDS");
  arguments->add_flag("--json", request->json, "Print outcomes and moves, one object a line");
  return {arguments, [request] { return runSolve(*request); }};
}

}  // namespace cornice::cli
