#pragma once

#include <string_view>

namespace cornice {

/// Whether the text is a C or C++ program.
bool looksLikeSource(std::string_view text);

}  // namespace cornice
