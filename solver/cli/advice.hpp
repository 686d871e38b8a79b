#pragma once

#include <string>

#include "board/message.hpp"

namespace cornice::cli {

/// The message in English, followed by the options that would help, which the library never names.
std::string withAdvice(const Message& message);

}  // namespace cornice::cli
