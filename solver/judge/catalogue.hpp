#pragma once

#include <vector>

#include "judge/contest.hpp"
#include "judge/flawed_solver.hpp"
#include "support/phrase.hpp"

/// Declares a mistake. Its three phrases have its code, followed by "-title", "-cause" and "-fix".
#define CORNICE_MISTAKE(name, code, title, cause, fix) \
  CORNICE_PHRASE(name##Title, code "-title", title);   \
  CORNICE_PHRASE(name##Cause, code "-cause", cause);   \
  CORNICE_PHRASE(name##Fix, code "-fix", fix);         \
  constexpr ::cornice::judge::MistakePhrases name { name##Title, name##Cause, name##Fix }

namespace cornice::judge {

/// The mistakes that people make in that contest, if there is one.
inline Catalogue catalogueOf(Rules rules) {
  const std::optional<Contest> contest = contestOf(rules);
  return contest ? contest->catalogue() : Catalogue{};
}

inline std::vector<Mistake> mistakesOf(const Catalogue& catalogue) {
  std::vector<Mistake> mistakes;
  for (const Family& family : catalogue) mistakes.push_back(family.mistake());
  return mistakes;
}

template <typename Flaws>
Family familyOf(const MistakePhrases& phrases, const std::vector<Flaws>& kinds) {
  Family family{.phrases = phrases, .solvers = {}};
  for (const Flaws& flaws : kinds) family.solvers.push_back(flawedSolver(flaws));
  return family;
}

}  // namespace cornice::judge
