#include "generate/sliding/annealer.hpp"

#include <bit>
#include <tuple>
#include <utility>

#include "board/limits.hpp"
#include "generate/sliding/appeal.hpp"
#include "generate/sliding/changes.hpp"
#include "generate/sliding/pieces.hpp"
#include "rules/position.hpp"
#include "rules/registry.hpp"
#include "support/phrase.hpp"

namespace cornice::sliding {
namespace {

CORNICE_PHRASE(generatingStopped, "generating-stopped",
               "stopped; the nearest par found is {nearest}");
CORNICE_PHRASE(
    parUnmet, "par-unmet",
    "found no {width} x {height} board with a par of {par}; the nearest par found is {nearest}");
CORNICE_PHRASE(uniqueParUnmet, "unique-par-unmet",
               "found no {width} x {height} board with a par of {par} and one optimal solution; "
               "the nearest par found is {nearest}");
CORNICE_PHRASE(
    kindsUnmet, "kinds-unmet",
    "found no {width} x {height} board with a par of at most {par} on which every kind matters");
CORNICE_PHRASE(parImpossible, "par-impossible", "{reason}, and none can be above {most}");

constexpr std::int64_t mostWork = 1'000'000'000;
/// A small board runs out of ideas sooner.
constexpr std::int64_t mostWorkPerSquare = 15'000'000;
constexpr std::int64_t firstRoundWorkPerThrow = 10'000'000;
/// So many of the changes are to special squares, where any are asked for.
constexpr int pieceChangePercent = 40;
/// A kind that matters is worth so many throws, or the par would be reached without it.
constexpr int throwsPerKind = 3;

int suitablePar(const GenerateOptions& options) {
  const int across = options.width + options.height;
  const int par = std::min({2 + across / 4, 2 * std::min(options.width, options.height), 24}) +
                  static_cast<int>(options.kinds.size()) / 2;
  const std::optional<int> limit = ruleSetOf(options.rules).defaultLimit;
  return limit && across <= 40 ? std::min(par, *limit) : par;
}

/// Simulated annealing: change the board, solve it again, and keep the change unless the score
/// drops by more than a random allowance, which shrinks as a round goes on. A round that ends short
/// of the par is followed by a longer one, in which a throw counts for more against appeal.
class Annealer {
 public:
  Annealer(const Searches& searches, const GenerateOptions& options, Random& random, Budget& budget)
      : searches_(searches),
        rules_(ruleSetOf(options.rules)),
        options_(options),
        target_(options.throws.value_or(suitablePar(options))),
        random_(random),
        budget_(budget),
        taste_(random.next()),
        current_(solved(firstBoard(options.width, options.height, random))),
        best_(current_) {
    current_.idleKinds = best_.idleKinds = static_cast<int>(options.kinds.size());
  }

  /// Of the drafts with the fewest idle kinds, the nearest the par and then the most appealing. It
  /// is never ambiguous.
  Draft run() {
    const std::int64_t limit =
        std::min(mostWork, mostWorkPerSquare * options_.width * options_.height);
    const int scale = 1 + (options_.width + options_.height) / 48;
    std::int64_t work = std::min(firstRoundWorkPerThrow * target_ * scale, limit / 3);
    do {
      anneal(std::min(work, limit - budget_.spent()));
      work += work / 2;
      throwWorth_ += throwWorth_ / 2;
    } while ((best_.par < target_ || best_.idleKinds > 0) && budget_.spent() < limit &&
             !budget_.stopped());
    return std::move(best_);
  }

 private:
  /// The board with an optimal solution. It has no legs if there is none within the target, or if
  /// the proof is long.
  Draft solved(Board board) {
    const auto [route, proofWork] = searches_.search(board, target_, budget_);
    ++budget_.progress.positions;
    Draft draft{.board = std::move(board), .proofWork = proofWork};
    if (route.outcome != Outcome::solved || route.count > target_) return draft;

    draft.par = route.count;
    draft.legs.reserve(route.count);
    Position position(rules_, draft.board);
    for (const Direction heading : route.moves) {
      Legs bent;
      const Step step = rules_.step(position, heading, &bent);
      if (bent.empty()) draft.legs.push_back({position.stone(), heading, step.to});
      draft.legs.insert(draft.legs.end(), bent.begin(), bent.end());
      budget_.spend(distance(position.stone(), step.to));
      position.apply(step);
    }
    return draft;
  }

  /// Each seed likes some squares better, or on a small board all would find the same puzzle.
  int whim(const Draft& draft) const {
    const auto liking = [&](Square at) {
      return Random(taste_ + at.y * maxBoardSide + at.x).between(-10, 10);
    };
    int total = liking(draft.board.start);
    for (const Leg& leg : draft.legs) total += liking(leg.to);
    return total;
  }

  /// A long proof counts against a draft, or the search would drift to boards on which every try is
  /// slow.
  int score(const Draft& draft) const {
    const int flaws = draft.proofWork / 16 + (draft.ambiguous ? throwWorth_ + 20 : 0);
    return draft.appeal + throwWorth_ * (draft.par - throwsPerKind * draft.idleKinds) - flaws;
  }

  void anneal(std::int64_t work) {
    const std::int64_t end = budget_.spent() + work;
    const int hottest = throwWorth_ / 3;
    while (budget_.spent() < end && !budget_.stopped()) {
      const auto heat = static_cast<int>(1 + hottest * (end - budget_.spent()) / work);
      // Each further `heat` of allowance is half as likely.
      const int halvings = std::countr_zero(random_.next());
      tryChange(score(current_) - heat * halvings - random_.below(heat));
    }
  }

  void tryChange(int leastScore) {
    Board board = !options_.kinds.empty() && random_.percent(pieceChangePercent)
                      ? withPieceChanged(current_, options_, target_, random_)
                      : changedBoard(current_, current_.par < target_, random_);
    budget_.spend(100 + static_cast<std::int64_t>(board.wordsPerRow()) * board.height());
    if (board == current_.board) return;
    Draft draft = solved(std::move(board));
    // Most changes open a short cut, and rating those would take most of the time.
    if (draft.legs.empty() || draft.par < current_.par - 3) return;
    draft.appeal = appeal(searches_, draft, budget_) + whim(draft);
    if (score(draft) < leastScore) return;
    draft.idleKinds = countIdleKinds(searches_, draft, options_, budget_);
    if (score(draft) < leastScore) return;
    draft.ambiguous = options_.unique && !searches_.provedUnique(draft, budget_);
    if (score(draft) < leastScore) return;

    current_ = std::move(draft);
    const auto rank = [](const Draft& ranked) {
      return std::tuple(-ranked.idleKinds, ranked.par, ranked.appeal);
    };
    if (current_.ambiguous || rank(current_) <= rank(best_)) return;
    best_ = current_;
    budget_.progress.best = best_.par;
  }

  const Searches& searches_;
  const RuleSet& rules_;
  const GenerateOptions& options_;
  int target_;
  Random& random_;
  Budget& budget_;
  std::uint64_t taste_;
  int throwWorth_ = 24;
  Draft current_;
  Draft best_;
};

/// Every throw of a best route but the last uses up a square that is neither start nor goal: the
/// block that it breaks, or else the square where it rests. With keys or gems it may rest there
/// again.
std::unexpected<Error> unmet(const Message& reason, const GenerateOptions& options) {
  const int mostThrows = options.width * options.height - 1;
  if (options.throws.value_or(1) <= mostThrows || !options.kinds.empty()) return givingUp(reason);
  return failure(parImpossible, reason, mostThrows);
}

}  // namespace

Result<Board> annealedBoard(const Searches& searches, const GenerateOptions& options,
                            Random& random, const Effort& effort) {
  Budget budget(effort);
  budget.progress.best = 1;  // The par of the first board.
  Draft draft = Annealer(searches, options, random, budget).run();
  if (budget.stopped()) return unmet(say(generatingStopped, draft.par), options);
  if (draft.idleKinds > 0) {
    return givingUp(say(kindsUnmet, options.width, options.height,
                        options.throws.value_or(suitablePar(options))));
  }
  if (options.throws && draft.par != *options.throws) {
    return unmet(say(options.unique ? uniqueParUnmet : parUnmet, options.width, options.height,
                     *options.throws, draft.par),
                 options);
  }
  return std::move(draft.board);
}

}  // namespace cornice::sliding
