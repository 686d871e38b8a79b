#pragma once

#include <string_view>

namespace cornice {

/// Whether the text is a program in C, C++ or Python.
bool looksLikeSource(std::string_view text);

}  // namespace cornice
