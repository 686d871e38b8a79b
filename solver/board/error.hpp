#pragma once

#include <expected>
#include <string>

#include "message.hpp"

namespace cornice {

/// Why an input was refused. The numbers count from 1, and are 0 where they do not apply.
struct Error {
  std::string cause;
  int line = 0;
  int column = 0;
  int board = 0;
  /// The input may be sound: a search ran out of work, or was stopped, before it could meet it.
  bool gaveUp = false;
  /// The kind of cause, such as "second-start". It stays the same when the wording changes.
  std::string code{};
  /// Internal. The cause as data.
  Message reason{};

  /// The place and the cause: "board 2, line 14, column 3: a second start".
  std::string message() const;
};

template <typename T>
using Result = std::expected<T, Error>;

}  // namespace cornice
