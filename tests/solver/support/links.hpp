#pragma once

#include <string_view>

#include "cornice.hpp"

namespace cornice::test {

inline Result<Reading> readLink(std::string_view link) { return read(link, {.format = "link"}); }

}  // namespace cornice::test
