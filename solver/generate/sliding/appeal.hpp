#pragma once

#include "generate/sliding/game.hpp"

namespace cornice::sliding {

/// How much fun the draft should be to solve. A throw that turns a corner is worth about 10.
int appeal(const Game& game, const Draft& draft, Budget& budget);

}  // namespace cornice::sliding
