// Judging a program by its runs: one run, or a hunt for a board on which it fails. The page makes
// the runs.

#include <memory>

#include "checking.hpp"
#include "cornice.hpp"
#include "judge/hunt/hunt.hpp"
#include "problems/input.hpp"

namespace cornice::js {

using judge::Hunt;
using judge::Trial;

namespace {

CORNICE_PHRASE(noHuntStarted, "argument-no-hunt", "no hunt is under way");
CORNICE_PHRASE(noBoardToRun, "argument-no-board", "a run needs a board");

struct HuntSettings : Hunt::Settings {
  std::optional<std::string> problemGiven{};
  PuzzlesInput firstGiven{};
};

struct HuntFailure : judge::Failure {
  Answer right;
};

/// A handle cannot leave its worker, so the module holds the worker's one hunt.
std::unique_ptr<Hunt> currentHunt;

struct HuntStep {
  const Hunt* hunt;
};

template <auto Get>
auto ofHunt(const HuntStep& step) {
  return (step.hunt->*Get)();
}

Result<HuntStep> startHunt(const HuntSettings& given) {
  Hunt::Settings settings = given;
  settings.first = given.firstGiven;
  if (given.problemGiven) {
    CORNICE_TRY(problem, readProblem(*given.problemGiven));
    settings.problem = std::move(problem);
  }
  currentHunt = std::make_unique<Hunt>(settings);
  return HuntStep{currentHunt.get()};
}

Result<HuntStep> continueHunt(const judge::Run& run) {
  if (!currentHunt || !currentHunt->next()) return failure(noHuntStarted);
  currentHunt->tell(run);
  return HuntStep{currentHunt.get()};
}

Result<std::optional<HuntFailure>> huntFailure() {
  if (!currentHunt) return failure(noHuntStarted);
  std::optional<judge::Failure> found = currentHunt->failure();
  if (!found) return std::nullopt;
  CORNICE_TRY(right, answerTo(found->example.puzzles.back(), {}));
  return HuntFailure{std::move(*found), std::move(right)};
}

Result<judge::Request> runRequest(std::string_view given, const Puzzles& puzzles,
                                  double timeLimit) {
  CORNICE_TRY(problem, readProblem(given));
  CORNICE_TRY(own, problems::underRulesOf(problem, puzzles));
  return judge::requestFor(judge::contestOf(problem), own, timeLimit * judge::limitsNeededFor(own));
}

Result<Trial> judgeRun(std::string_view given, const Puzzles& puzzles, const judge::Run& run) {
  if (puzzles.empty()) return failure(noBoardToRun);
  CORNICE_TRY(problem, readProblem(given));
  CORNICE_TRY(own, problems::underRulesOf(problem, puzzles));
  return judge::trialOf(judge::contestOf(problem), std::move(own), run);
}

Result<bool> allowsBoards(std::string_view given, const Puzzles& puzzles) {
  CORNICE_TRY(problem, readProblem(given));
  CORNICE_TRY(own, problems::underRulesOf(problem, puzzles));
  return judge::contestOf(problem).allows(own);
}

}  // namespace

template <>
constexpr auto shape<judge::Ending> =
    choice<judge::Ending>("Ending", "exited", "crashed", "timedOut", "flooded", "outOfMemory",
                          "outOfStack", "recursedTooDeep", "inconclusive");

template <>
constexpr auto shape<judge::Stage> =
    choice<judge::Stage>("HuntStage", "starting", "searching", "shrinking", "experimenting");

template <>
constexpr auto shape<HuntSettings> =
    options<HuntSettings>("HuntSettings", optionalField("problem", &HuntSettings::problemGiven),
                          optionalField("source", &HuntSettings::source),
                          optionalField("first", &HuntSettings::firstGiven),
                          optionalField("timeLimit", &HuntSettings::timeLimit),
                          optionalField("boardLimit", &HuntSettings::boardLimit),
                          optionalField("duration", &HuntSettings::duration),
                          optionalField("mostBoards", &HuntSettings::mostBoards));

template <>
constexpr auto shape<judge::Run> = record<judge::Run>(
    "HuntRun", field("ending", &judge::Run::ending), field("output", &judge::Run::output),
    field("seconds", &judge::Run::seconds), optionalField("overhead", &judge::Run::overhead),
    optionalField("status", &judge::Run::status), optionalField("line", &judge::Run::line),
    optionalField("depth", &judge::Run::depth));

template <>
constexpr auto shape<judge::Request> = record<judge::Request>(
    "HuntRequest", field("input", &judge::Request::input),
    field("timeLimit", &judge::Request::timeLimit),
    field("memoryLimit", &judge::Request::memoryLimit),
    field("stackLimit", &judge::Request::stackLimit), field("stage", &judge::Request::stage));

template <>
constexpr auto shape<Trial> =
    record<Trial>("Trial", field("number", &Trial::number), field("puzzles", &Trial::puzzles),
                  field("expected", &Trial::expected), field("passed", &Trial::passed),
                  field("summary", &Trial::summary));

template <>
constexpr auto shape<HuntFailure> = record<HuntFailure>(
    "Failure", field("trial", &HuntFailure::trial), field("example", &HuntFailure::example),
    field("right", &HuntFailure::right),
    field("mistakes", [](const HuntFailure& found) { return messagesOf(found.mistakes); }),
    field("clues", &HuntFailure::clues));

template <>
constexpr auto shape<HuntStep> = record<HuntStep>(
    "HuntStep", field("rules", ofHunt<&Hunt::rules>),
    field("problem", [](const HuntStep& step) { return step.hunt->problemText(); }),
    field("boardsPassed", ofHunt<&Hunt::boardsPassed>),
    field("boardsSkipped", ofHunt<&Hunt::boardsSkipped>),
    optionalField("smallestSkipped", ofHunt<&Hunt::smallestSkipped>),
    optionalField("unrecognised", ofHunt<&Hunt::unrecognised>),
    field("proposals", ofHunt<&Hunt::proposals>), optionalField("next", ofHunt<&Hunt::next>));

EMSCRIPTEN_BINDINGS(hunting) {
  expose<startHunt>("startHunt(settings?)");
  expose<continueHunt>("continueHunt(run)");
  expose<huntFailure>("huntFailure()");
  expose<allowsBoards>("problemAllows(problem, puzzles)");
  expose<runRequest>("runRequest(problem, puzzles, timeLimit)");
  expose<judgeRun>("judgeRun(problem, puzzles, run)");
}

}  // namespace cornice::js
