#include "cornice.hpp"
#include "judge/diagnosis.hpp"
#include "support/try.hpp"

namespace cornice {

Result<Verdict> check(std::span<const Puzzle> puzzles, std::string_view output,
                      const Effort& effort) {
  CORNICE_TRY(findings, judge::findingsOf(puzzles, output, effort));
  return std::move(findings.verdict);
}

}  // namespace cornice
