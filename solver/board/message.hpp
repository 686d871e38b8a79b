#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "direction.hpp"

namespace cornice {

/// Internal. What to tell the user, as data, so that the page can say it in any language.
/// `support/phrase.hpp` makes them.
struct Message {
  struct Argument;

  /// Stable, in kebab case.
  std::string_view code{};
  /// The English, with a placeholder for each argument.
  std::string_view pattern{};
  std::vector<Argument> arguments;

  std::string english() const;
};

struct Message::Argument {
  /// Text is never translated: it is a name, a symbol or the user's own words.
  using Value = std::variant<std::int64_t, std::string, Square, Message, std::vector<Message>>;

  std::string_view name;
  Value value;
};

}  // namespace cornice
