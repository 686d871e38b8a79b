#pragma once

// The title of a pack, which links and `text` files keep.

#include <string_view>

#include "board/limits.hpp"
#include "formats/notes.hpp"
#include "rules/checks.hpp"
#include "support/phrase.hpp"

namespace cornice {

CORNICE_PHRASE(badTitle, "bad-title",
               "a title must be at most {most} characters of UTF-8, with no control character");
CORNICE_PHRASE(secondTitle, "second-title", "The input has several titles: kept the first.");

inline Result<void> checkTitle(std::string_view title) {
  if (checkName(title)) return {};
  return failure(badTitle, maxNameLength);
}

/// Packs that follow one another in an input are read as one.
inline void offerTitle(Reading& reading, std::string_view title) {
  if (reading.title.empty()) reading.title = title;
  if (title.empty() || title == reading.title) return;
  const Message note = say(secondTitle);
  if (reading.messages.empty() || reading.messages.back().code != note.code) addNote(reading, note);
}

}  // namespace cornice
