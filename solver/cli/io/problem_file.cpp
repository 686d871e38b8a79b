#include "cli/io/problem_file.hpp"

#include <algorithm>

#include "cli/io/files.hpp"
#include "cli/refusal.hpp"
#include "cornice.hpp"
#include "problems/description.hpp"

namespace cornice::cli {

Result<Problem> loadProblem(const std::string& nameOrFile) {
  if (std::ranges::count(problemNames(), nameOrFile) > 0) return readProblem(nameOrFile);
  const Result<std::string> text = contentsOf(nameOrFile);
  if (!text) return refusal(text.error().cause, "; cornice problems lists the names of problems");
  Result<Problem> problem = problems::parseDescription(*text);
  if (!problem) return refusal(nameOrFile, ": ", problem.error().message());
  return problem;
}

}  // namespace cornice::cli
