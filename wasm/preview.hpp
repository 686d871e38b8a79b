#pragma once

// What the previews of text and of pictures share.

#include "checked.hpp"
#include "formats/reading.hpp"

namespace cornice::js {

Result<ReadOptions> choicesFrom(const val& jsChoices);

val toJs(const Preview& found);

}  // namespace cornice::js
