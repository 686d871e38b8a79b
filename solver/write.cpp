#include "cornice.hpp"
#include "formats/judge_input.hpp"
#include "formats/link/link.hpp"
#include "formats/svg/svg.hpp"
#include "formats/text.hpp"
#include "rules/checks.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(nothingToWrite, "nothing-to-write", "there is no puzzle to write");
CORNICE_PHRASE(unknownFormat, "unknown-format", "unknown format");

std::string writeLinks(std::span<const Puzzle> puzzles, const WriteOptions& options) {
  std::string text;
  for (const Puzzle& puzzle : puzzles) text += writeLink(puzzle, options) + '\n';
  return text;
}

}  // namespace

Result<std::string> write(std::span<const Puzzle> puzzles, Format format,
                          const WriteOptions& options) {
  if (puzzles.empty()) return failure(nothingToWrite);
  CORNICE_NEED(checkPuzzles(puzzles));
  switch (format) {
    case Format::judge: return writeJudgeInput(puzzles);
    case Format::text: return writeText(puzzles);
    case Format::link: return writeLinks(puzzles, options);
    case Format::svg: return writeSvg(puzzles, options);
  }
  return failure(unknownFormat);
}

}  // namespace cornice
