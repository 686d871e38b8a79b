#pragma once

#include "board/board.hpp"
#include "support/random.hpp"

namespace cornice::curling {

Board trialBoard(int width, int height, Random& random);

}  // namespace cornice::curling
