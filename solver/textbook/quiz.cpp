#include "textbook/quiz.hpp"

namespace cornice::textbook {
namespace {

bool turnsTo(Act act) { return expands(act) || act == Act::atLimit || act == Act::arrives; }

}  // namespace

std::optional<Question> questionFrom(const Recording& recording, const Search& search, int step) {
  const std::vector<Entry>& entries = recording.entries;
  int made = 0;
  int lastTurn = 0;
  for (int at = 0; at < recording.length; ++at) {
    const auto& [act, way, target, entry] = recording.events[at];
    if (joins(act)) ++made;
    if (!turnsTo(act)) continue;
    // A stack's next position joins it only as it is entered, which would give it away.
    const int asked = search.usesStack() ? lastTurn : at;
    const bool isFirst = lastTurn == 0;
    lastTurn = at + 1;
    if (isFirst || asked < step) continue;

    Question question{asked, at + 1, {entry}};
    for (int other = 0; other < made; ++other) {
      const Entry& rival = entries[other];
      const bool waits =
          rival.leaves > at + 1 && (rival.replacedBy == none || rival.replacedBy >= made);
      if (waits && search.leavesOpen(entries[entry], rival)) question.answers.push_back(other);
    }
    return question;
  }
  return std::nullopt;
}

}  // namespace cornice::textbook
