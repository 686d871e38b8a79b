#pragma once

#include <optional>

#include "board/message.hpp"
#include "formats/scanning/lines.hpp"
#include "support/phrase.hpp"

namespace cornice {

CORNICE_PHRASE(otherNumbers, "other-numbers",
               "these numbers are not a grid of 0 and 1, or of costs from 1 to 9; a list of cells, "
               "or a number for each "
               "cell's walls, cannot be read: save the maze as a text drawing or as a matrix with "
               "1 for a wall");

/// What an input is, if it is of a kind that no reader takes. A reader that tried it would only
/// complain of its first odd symbol.
std::optional<Message> unsupportedKindOf(Lines lines);

}  // namespace cornice
