#pragma once

#include "board/puzzle.hpp"
#include "judge/imitation.hpp"

namespace cornice::judge {

Catalogue mazeCatalogue();
Catalogue curlingCatalogue();

/// The mistakes that people make in that contest, if there is one.
inline Catalogue catalogueOf(Rules rules) {
  if (rules == Rules::maze) return mazeCatalogue();
  return rules == Rules::curling ? curlingCatalogue() : Catalogue{};
}

inline std::vector<Mistake> mistakesOf(const Catalogue& catalogue) {
  std::vector<Mistake> mistakes;
  for (const Family& family : catalogue) mistakes.push_back(family.mistake);
  return mistakes;
}

template <typename Flaws>
Family familyOf(Mistake mistake, const std::vector<Flaws>& kinds) {
  Family family{.mistake = std::move(mistake), .imitations = {}};
  for (const Flaws& flaws : kinds) family.imitations.push_back(imitate(flaws));
  return family;
}

}  // namespace cornice::judge
