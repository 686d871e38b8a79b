#pragma once

#include <string>

#include "board/error.hpp"
#include "problems/problem.hpp"

namespace cornice::cli {

/// One of `cornice problems`, or else a file.
Result<Problem> loadProblem(const std::string& nameOrFile);

}  // namespace cornice::cli
