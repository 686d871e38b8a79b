#include "cli/report.hpp"

#include "formats/link/link.hpp"
#include "support/words.hpp"

namespace cornice::cli {
namespace {

std::string_view remarkOn(Difference::Kind kind, bool hasWords) {
  switch (kind) {
    case Difference::Kind::missing: return " (missing output)";
    case Difference::Kind::notANumber: return hasWords ? " (not an answer)" : " (not a number)";
    case Difference::Kind::extra: return " (extra output)";
    default: return "";
  }
}

}  // namespace

std::string describe(const std::vector<Difference>& differences, std::size_t boardCount,
                     bool hasWords) {
  std::string text;
  for (const auto& [board, kind, expected, given] : differences) {
    text += board > boardCount ? "after the last board: expected nothing"
                               : words("board ", board, ": expected ", expected);
    text += words(", given ", given.empty() ? "nothing" : given, remarkOn(kind, hasWords), '\n');
  }
  return text;
}

std::string describe(const std::vector<Mistake>& mistakes) {
  if (mistakes.empty()) return "No known mistake fits.\n";
  std::string text;
  for (const auto& [title, cause, fix] : mistakes) {
    text +=
        words(text.empty() ? "Likely mistake: " : "Or: ", title, ".\n  ", cause, "\n  ", fix, '\n');
  }
  return text;
}

std::string linkTo(const judge::Puzzles& puzzles, const WriteOptions& options) {
  return writePackLink(puzzles, options).value_or(writeLink(puzzles.back(), options));
}

}  // namespace cornice::cli
