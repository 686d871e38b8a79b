#include "judge/hunt/misses.hpp"

#include <algorithm>
#include <bit>

#include "rules/registry.hpp"
#include "support/phrase.hpp"

namespace cornice::judge {
namespace {

CORNICE_PHRASE(onlyShortestWrong, "clue-only-shortest",
               "In {count} wrong answers, only the shortest count was wrong. Look at the search, "
               "not at the walks.");
CORNICE_PHRASE(onlyLeftWrong, "clue-only-left",
               "In {count} wrong answers, only the left-hand count was wrong. Compare that walk, "
               "and what it starts from, with the other.");
CORNICE_PHRASE(onlyRightWrong, "clue-only-right",
               "In {count} wrong answers, only the right-hand count was wrong. Compare that walk, "
               "and what it starts from, with the other.");
CORNICE_PHRASE(onlyWalksWrong, "clue-only-walks",
               "In {count} wrong answers, the shortest count was always right. Look at what the "
               "two walks share.");
CORNICE_PHRASE(alwaysOver, "clue-always-over",
               "Every wrong count was exactly {amount} too high. Look at where the counting starts "
               "and ends.");
CORNICE_PHRASE(alwaysUnder, "clue-always-under",
               "Every wrong count was exactly {amount} too low. Look at where the counting starts "
               "and ends.");
CORNICE_PHRASE(missesRoutes, "clue-misses-routes",
               "Whenever it was wrong, it missed the best route. Follow the right route through "
               "the search, and see where it is cut off or overwritten.");
CORNICE_PHRASE(inventsRoutes, "clue-invents-routes",
               "Whenever it was wrong, it claimed a better route than there is. Print the route "
               "that it finds, and look for a move that the rules forbid or that is not counted.");
CORNICE_PHRASE(findsNothing, "clue-finds-nothing",
               "It found no route on any board. Look at how the input is read, and at whether the "
               "search's result reaches the output.");

/// Fewer may have something in common by chance.
constexpr int leastWrongAnswers = 6;
/// Counts that are off by the same tell little unless the right ones differ by more than this.
constexpr int leastSpreadOfCounts = 2;
constexpr int noRoute = -1;

}  // namespace

Misses::Misses(Rules rules) : routes_(ruleSetOf(rules).routes) {}

void Misses::add(const Trial& trial) {
  if (!trial.wellFormed()) {
    others_ += trial.failed();
    return;
  }
  if (!trial.costs.empty()) {
    addCosts(trial);
    return;
  }
  counted_ |=
      std::ranges::any_of(countsIn(trial.run.output), [](int count) { return count != noRoute; });
  for (const Difference& difference : trial.differences) {
    ++boards_;
    const std::vector<int> expected = countsIn(difference.expected);
    std::vector<int> given = countsIn(difference.given);
    // A long line is quoted without its end.
    given.resize(expected.size());
    for (std::size_t place = 0; place < routes_.size(); ++place) {
      const Miss miss{expected[place], given[place]};
      if (miss.expected == miss.given) continue;
      misses_.push_back(miss);
      wrong_ |= 1U << place;
    }
  }
}

void Misses::addCosts(const Trial& trial) {
  for (const Costs& costs : trial.costs) counted_ |= costs.given != noRoute;
  for (const Difference& difference : trial.differences) {
    const Costs& costs = trial.costs[difference.board - 1];
    if (costs.given == costs.right) {
      ++others_;
    } else {
      ++boards_;
      misses_.push_back({costs.right, costs.given});
      wrong_ = 1;
    }
  }
}

void Misses::sayWhichCounts(std::vector<Message>& clues) const {
  if (boards_ < leastWrongAnswers || std::popcount(wrong_) == routes_.size()) return;
  const Counts shortest = 1U << (std::ranges::find(routes_, RouteKind::shortest) - routes_.begin());
  if (std::has_single_bit(wrong_)) {
    const RouteKind kind = routes_[std::countr_zero(wrong_)];
    const auto& hand = kind == RouteKind::left ? onlyLeftWrong : onlyRightWrong;
    clues.push_back(say(wrong_ == shortest ? onlyShortestWrong : hand, boards_));
  } else if ((wrong_ & shortest) == 0) {
    clues.push_back(say(onlyWalksWrong, boards_));
  }
}

void Misses::sayHowFarOff(std::vector<Message>& clues, bool forWantOfBetter) const {
  if (boards_ < 2 * leastWrongAnswers || others_ > 0) return;
  const auto excess = [](Miss miss) { return std::int64_t{miss.given} - miss.expected; };
  const std::int64_t amount = excess(misses_[0]);
  bool steady = true;
  bool varied = false;
  bool worse = true;
  bool better = true;
  for (const Miss miss : misses_) {
    steady &= excess(miss) == amount && miss.expected != noRoute && miss.given != noRoute;
    varied |= miss.expected > misses_[0].expected + leastSpreadOfCounts;
    worse &= miss.expected != noRoute && (miss.given == noRoute || miss.given > miss.expected);
    better &= miss.given > 0 && (miss.expected == noRoute || miss.given < miss.expected);
  }
  if (!counted_ && routes_.size() == 1) {
    clues.push_back(say(findsNothing));
  } else if (steady && varied) {
    clues.push_back(say(amount > 0 ? alwaysOver : alwaysUnder, std::abs(amount)));
  } else if (forWantOfBetter && (worse || better) && std::has_single_bit(wrong_) &&
             routes_[std::countr_zero(wrong_)] == RouteKind::shortest) {
    clues.push_back(say(worse ? missesRoutes : inventsRoutes));
  }
}

}  // namespace cornice::judge
