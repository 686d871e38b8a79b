#pragma once

#include <optional>
#include <vector>

#include "textbook/search.hpp"

namespace cornice::textbook {

/// Which position does the search turn to next?
struct Question {
  /// The events that the student may see.
  int step;
  /// The events up to and with the one that answers it.
  int answerStep;
  /// The entries that are right: the one that the search took, then any that tie with it.
  std::vector<int> answers;
};

/// The first that is asked at or after `step`. The start is never asked for.
std::optional<Question> questionFrom(const Recording& recording, const Search& search, int step);

}  // namespace cornice::textbook
