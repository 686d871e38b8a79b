#pragma once

// Declaring what the library can say, and saying it:
//
//   CORNICE_PHRASE(shortRow, "short-row", "row {row} has {count} {count|square|squares}");
//   return failure(shortRow, y, width);
//
// The arguments come in the order in which their names first appear. `{count|one|many}` picks a
// form by a number. A phrase is translated whole, so an argument is never a piece of English: it is
// a number, a square, verbatim text, another message or a list of messages.

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/error.hpp"
#include "board/message.hpp"

// NOLINTBEGIN(bugprone-macro-parentheses): it is a declaration.
/// Declares `name` in the file that says it, and adds it to `allWordings()`.
#define CORNICE_PHRASE(name, code, pattern)                                             \
  constexpr ::cornice::Phrase<::cornice::argumentCount(pattern)> name{{code, pattern}}; \
  const ::cornice::Listing name##Listing(name)
// NOLINTEND(bugprone-macro-parentheses)

namespace cornice {

struct Wording {
  const char* code;
  const char* pattern;
};

/// A wording that takes so many arguments, which the compiler checks.
template <int Arguments>
struct Phrase : Wording {};

/// A link in the chain of all wordings.
struct Listing {
  explicit Listing(const Wording& listed) noexcept;

  const Wording* wording;
  const Listing* next;
};

/// Every phrase that is linked into this program, once each, in order of code.
std::vector<Wording> allWordings();

struct Placeholder {
  std::string_view before;
  std::string_view name;
  /// "one|many", or empty.
  std::string_view forms;
};

/// Removes a pattern's first placeholder, and the text before it.
constexpr std::optional<Placeholder> takePlaceholder(std::string_view& pattern) {
  const std::size_t open = pattern.find('{');
  if (open == std::string_view::npos) return std::nullopt;
  const std::size_t close = pattern.find('}', open);
  const std::string_view inside = pattern.substr(open + 1, close - open - 1);
  const std::size_t bar = inside.find('|');
  const Placeholder taken{pattern.substr(0, open), inside.substr(0, bar),
                          bar == std::string_view::npos ? "" : inside.substr(bar + 1)};
  pattern.remove_prefix(close + 1);
  return taken;
}

/// Whether no placeholder before this one of `pattern` has its name.
constexpr bool isFirstMention(std::string_view pattern, const Placeholder& placeholder) {
  std::optional<Placeholder> first = takePlaceholder(pattern);
  while (first->name != placeholder.name) first = takePlaceholder(pattern);
  return first->name.data() == placeholder.name.data();
}

consteval int argumentCount(std::string_view pattern) {
  int count = 0;
  for (std::string_view rest = pattern; const auto placeholder = takePlaceholder(rest);) {
    count += static_cast<int>(isFirstMention(pattern, *placeholder));
  }
  return count;
}

/// An argument on its way into a message. It owns nothing, which keeps each call small.
using Given = std::variant<std::int64_t, std::string_view, Square, const Message*,
                           const std::vector<Message>*>;

inline Given toGiven(std::integral auto number) { return static_cast<std::int64_t>(number); }
inline Given toGiven(const char& symbol) { return std::string_view(&symbol, 1); }
inline Given toGiven(std::string_view text) { return text; }
inline Given toGiven(Square square) { return square; }
inline Given toGiven(const Message& nested) { return &nested; }
inline Given toGiven(const std::vector<Message>& list) { return &list; }

/// Use `say` and `failure`, which count the values.
Message messageOf(const Wording& wording, std::initializer_list<Given> values);
std::unexpected<Error> failureOf(const Wording& wording, std::initializer_list<Given> values);

template <int Arguments, typename... Values>
Message say(const Phrase<Arguments>& phrase, const Values&... values) {
  static_assert(sizeof...(Values) == Arguments, "give one value for each name in the phrase");
  return messageOf(phrase, {toGiven(values)...});
}

/// An error that has no place in a text.
std::unexpected<Error> failure(const Message& reason);

template <int Arguments, typename... Values>
std::unexpected<Error> failure(const Phrase<Arguments>& phrase, const Values&... values) {
  static_assert(sizeof...(Values) == Arguments, "give one value for each name in the phrase");
  return failureOf(phrase, {toGiven(values)...});
}

/// The error of a search that ran out of work or was stopped.
std::unexpected<Error> givingUp(const Message& reason);

}  // namespace cornice
