#pragma once

#include "board/error.hpp"
#include "support/words.hpp"

namespace cornice::cli {

/// An error of the command's own. The page never shows one, so it is plain English with no code.
template <typename... Parts>
std::unexpected<Error> refusal(const Parts&... parts) {
  return std::unexpected(Error{.cause = words(parts...)});
}

}  // namespace cornice::cli
