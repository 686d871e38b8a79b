#pragma once

#include <optional>

#include "board/board.hpp"
#include "board/effort.hpp"
#include "board/route.hpp"

namespace cornice::curling {

Route fewestThrows(const Board& board, std::optional<int> maxThrows, const Effort& effort = {});

}  // namespace cornice::curling
