#pragma once

#include "board/error.hpp"

/// Declares `name` as the value of a `Result`, or returns its error.
#define CORNICE_TRY(name, ...)                                     \
  auto name##Result = (__VA_ARGS__);                               \
  if (!name##Result) return std::unexpected(name##Result.error()); \
  auto& name = *name##Result  // NOLINT(bugprone-macro-parentheses): it is a declaration.
