#pragma once

#include <utility>

#include "formats/options.hpp"

namespace cornice {

/// Tells the user of a guess, in English and as data.
inline void addNote(Reading& reading, Message note) {
  reading.notes.push_back(note.english());
  reading.messages.push_back(std::move(note));
}

}  // namespace cornice
