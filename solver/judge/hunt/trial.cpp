#include "judge/hunt/trial.hpp"

#include <algorithm>

#include "board/squares.hpp"
#include "support/phrase.hpp"

namespace cornice::judge {
namespace {

CORNICE_PHRASE(gaveWrongAnswer, "hunt-wrong-answer", "The program gave a wrong answer.");
CORNICE_PHRASE(gaveBadStatus, "hunt-exit-status", "The program failed with exit status {status}.");
CORNICE_PHRASE(hasCrashed, "hunt-crashed", "The program crashed.");
CORNICE_PHRASE(ranAway, "hunt-recursed-too-deep", "The program's recursion never ends.");
CORNICE_PHRASE(ranOutOfTime, "hunt-timed-out",
               "The program timed out: it is in an endless loop, or far too slow.");
CORNICE_PHRASE(hasFlooded, "hunt-flooded", "The program flooded its output, and was stopped.");
CORNICE_PHRASE(ranOutOfMemory, "hunt-out-of-memory", "The program ran out of memory.");
CORNICE_PHRASE(wentOutOfBounds, "hunt-out-of-bounds",
               "Line {line} uses index {index} of an array of size {size}.");

}  // namespace

bool Trial::wellFormed() const {
  return run.finished() && std::ranges::all_of(differences, [](const Difference& difference) {
           return difference.kind == Difference::Kind::wrong;
         });
}

bool Trial::failedLike(const Trial& other) const {
  return failed() && run.ending == other.run.ending && run.line == other.run.line &&
         run.finished() == other.run.finished();
}

Message Trial::summary() const {
  switch (run.ending) {
    case Ending::crashed: return say(hasCrashed);
    case Ending::recursedTooDeep: return say(ranAway);
    case Ending::timedOut: return say(ranOutOfTime);
    case Ending::flooded: return say(hasFlooded);
    case Ending::outOfMemory: return say(ranOutOfMemory);
    case Ending::outOfBounds: return say(wentOutOfBounds, run.line, run.index, run.size);
    default: return run.status == 0 ? say(gaveWrongAnswer) : say(gaveBadStatus, run.status);
  }
}

int totalArea(const Puzzles& puzzles) {
  int area = 0;
  for (const Puzzle& puzzle : puzzles) area += areaOf(puzzle.board);
  return area;
}

}  // namespace cornice::judge
