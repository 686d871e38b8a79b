#include "board/error.hpp"

#include "support/words.hpp"

namespace cornice {

std::string Error::message() const {
  std::string place;
  const auto add = [&place](std::string_view label, int number) {
    if (number > 0) place += words(place.empty() ? "" : ", ", label, " ", number);
  };
  add("board", board);
  add("line", line);
  add("column", column);
  return place.empty() ? cause : words(place, ": ", cause);
}

}  // namespace cornice
