#pragma once

// These stand in for `and_then` and `transform`, which GCC 12's `std::expected` lacks.

#include <utility>

#include "board/error.hpp"

/// Returns the error of a `Result`, if it has one.
#define CORNICE_NEED(...) \
  if (auto needed = (__VA_ARGS__); !needed) return std::unexpected(std::move(needed.error()))

/// The same, and declares `name` as its value.
#define CORNICE_TRY(name, ...)                                                \
  auto name##Result = (__VA_ARGS__);                                          \
  if (!name##Result) return std::unexpected(std::move(name##Result.error())); \
  auto& name = *name##Result  // NOLINT(bugprone-macro-parentheses): it is a declaration.
