#pragma once

#include "generate/sliding/searches.hpp"

namespace cornice::sliding {

/// How much fun the draft should be to solve. A throw that turns a corner is worth about 10.
int appeal(const Searches& searches, const Draft& draft, Budget& budget);

}  // namespace cornice::sliding
