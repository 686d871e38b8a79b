#pragma once

#include "board/board.hpp"
#include "board/route.hpp"

namespace cornice::maze {

Route shortestRoute(const Board& board);

}  // namespace cornice::maze
