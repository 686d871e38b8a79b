#pragma once

#include <string_view>

namespace cornice {

/// A row without the label or the remark beside it, as in `In|_  |` or `#..#  <- start`. Any other
/// line comes back whole.
std::string_view withoutWords(std::string_view line);

}  // namespace cornice
