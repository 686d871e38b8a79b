// Hunting for a board on which a program fails. The page makes the runs.

#include <memory>

#include "checking.hpp"
#include "cornice.hpp"
#include "judge/hunt/hunt.hpp"

namespace cornice::js {

using judge::Hunt;

namespace {

CORNICE_PHRASE(noRunAwaited, "argument-no-hunt", "no hunt is waiting for a run");

struct HuntSettings {
  std::optional<Rules> rules{};
  std::string source{};
  std::uint32_t seed = 1;
  Seconds timeLimit{Hunt::Settings{}.timeLimit};
  Seconds duration{Hunt::Settings{}.duration};
  int mostBoards = Hunt::Settings{}.mostBoards;
};

struct GivenRun : judge::Run {
  Input printed{};
  Seconds took{0};
  Seconds between{0};
};

struct HuntFailure : judge::Failure {
  std::string input;
  Answer right;
};

struct HuntStep {
  Rules rules;
  int boardsPassed;
  int boardsSkipped;
  std::optional<judge::Request> next;
  std::optional<HuntFailure> failure{};
};

std::unique_ptr<Hunt> currentHunt;

Result<HuntStep> stepOf(const Hunt& hunt) {
  HuntStep step{hunt.rules(), hunt.boardsPassed(), hunt.boardsSkipped(), hunt.next()};
  if (step.next) return step;
  if (auto found = hunt.failure()) {
    CORNICE_TRY(input, write(found->trial.puzzles, Format::judge));
    CORNICE_TRY(right, answerTo(found->trial.puzzles.back(), {}));
    step.failure.emplace(std::move(*found), std::move(input), std::move(right));
  }
  return step;
}

Result<HuntStep> startHunt(const HuntSettings& given) {
  if (given.rules) CORNICE_NEED(contestFor(*given.rules));
  currentHunt = std::make_unique<Hunt>(Hunt::Settings{.rules = given.rules,
                                                      .source = given.source,
                                                      .seed = given.seed,
                                                      .timeLimit = given.timeLimit.count,
                                                      .duration = given.duration.count,
                                                      .mostBoards = std::max(given.mostBoards, 1)});
  return stepOf(*currentHunt);
}

Result<HuntStep> continueHunt(const GivenRun& given) {
  if (!currentHunt || !currentHunt->next()) return failure(noRunAwaited);
  judge::Run run = given;
  run.output = given.printed.bytes;
  run.seconds = given.took.count;
  run.overhead = given.between.count;
  currentHunt->tell(std::move(run));
  return stepOf(*currentHunt);
}

/// Enough of a flood to see what it is.
std::string outputOf(const HuntFailure& found) { return found.trial.run.output.substr(0, 2000); }

std::optional<int> lineOf(const HuntFailure& found) {
  const judge::Run& run = found.trial.run;
  return run.ending == judge::Ending::outOfBounds ? std::optional(run.line) : std::nullopt;
}

}  // namespace

template <>
constexpr auto shape<judge::Ending> =
    choice<judge::Ending>("Ending", "exited", "crashed", "recursedTooDeep", "timedOut", "flooded",
                          "outOfMemory", "outOfBounds", "inconclusive");

template <>
constexpr auto shape<judge::Stage> =
    choice<judge::Stage>("HuntStage", "starting", "searching", "shrinking", "experimenting");

template <>
constexpr auto shape<HuntSettings> = options<HuntSettings>(
    "HuntSettings", optionalField("rules", &HuntSettings::rules),
    optionalField("source", &HuntSettings::source), optionalField("seed", &HuntSettings::seed),
    optionalField("timeLimit", &HuntSettings::timeLimit),
    optionalField("duration", &HuntSettings::duration),
    optionalField("mostBoards", &HuntSettings::mostBoards));

template <>
constexpr auto shape<GivenRun> = record<GivenRun>(
    "Run", field("ending", &GivenRun::ending), field("output", &GivenRun::printed),
    field("seconds", &GivenRun::took), optionalField("overhead", &GivenRun::between),
    optionalField("status", &GivenRun::status), optionalField("line", &GivenRun::line),
    optionalField("index", &GivenRun::index), optionalField("size", &GivenRun::size));

template <>
constexpr auto shape<judge::Request> = record<judge::Request>(
    "HuntRequest", field("input", &judge::Request::input),
    field("timeLimit", &judge::Request::timeLimit), field("stage", &judge::Request::stage));

template <>
constexpr auto shape<HuntFailure> = record<HuntFailure>(
    "Failure", field("ending", [](const HuntFailure& found) { return found.trial.run.ending; }),
    field("summary", [](const HuntFailure& found) { return found.trial.summary(); }),
    optionalField("line", lineOf), field("input", &HuntFailure::input), field("output", outputOf),
    field("example", &HuntFailure::example), field("right", &HuntFailure::right),
    field("mistakes", [](const HuntFailure& found) { return messagesOf(found.mistakes); }),
    field("clues", &HuntFailure::clues));

template <>
constexpr auto shape<HuntStep> = record<HuntStep>(
    "HuntStep", field("rules", &HuntStep::rules), field("boardsPassed", &HuntStep::boardsPassed),
    field("boardsSkipped", &HuntStep::boardsSkipped), optionalField("next", &HuntStep::next),
    optionalField("failure", &HuntStep::failure));

EMSCRIPTEN_BINDINGS(hunting) {
  expose<startHunt>("startHunt(settings?)");
  expose<continueHunt>("continueHunt(run)");
}

}  // namespace cornice::js
