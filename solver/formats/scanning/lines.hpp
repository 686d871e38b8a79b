#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "board/error.hpp"
#include "formats/scanning/runs.hpp"
#include "support/phrase.hpp"

namespace cornice {

inline constexpr auto npos = std::string_view::npos;

inline constexpr auto isBlank = oneOf<' ', '\t'>;
inline constexpr auto isLineEnd = oneOf<'\n', '\r'>;

/// `text` without the blanks at its ends.
std::string_view trimmed(std::string_view text);

/// Removes the first word of a trimmed text, and the blanks after it.
std::string_view takeWord(std::string_view& text);

/// The value of a word of digits, unless it overflows.
std::optional<std::int64_t> wholeNumber(std::string_view word);

/// "'#'", "a space".
Message describeSymbol(std::string_view symbol);

/// The first character of a text that is not empty, in a form that is safe to print.
Message describeFirst(std::string_view text);

bool isAscii(std::string_view text);

/// A malformed byte counts as one.
int characterCount(std::string_view text);

/// As much of a line as it takes to tell what it is.
constexpr std::string_view openingOf(std::string_view text) { return text.substr(0, 240); }

/// Both count from 1.
struct TextPlace {
  int line = 0;
  int column = 0;
};

std::unexpected<Error> failureAt(TextPlace place, const Message& reason);

struct Line {
  /// Without the blanks at its ends.
  std::string_view text;
  int number = 0;
  /// The blanks that came before `text`.
  int indent = 0;
  /// The input stops here with no line end.
  bool unfinished = false;
  /// The white space that reaches to the text above, and once the line is taken, to the text below.
  std::string_view before{};
  std::string_view after{};

  /// The column, in characters, at which `part` of `text` begins.
  int columnOf(std::string_view part) const;

  /// The column after the last character.
  int endColumn() const { return indent + 1 + characterCount(text); }

  /// An error at `part` of `text`.
  std::unexpected<Error> failureAt(std::string_view part, const Message& reason) const;

  template <int Arguments, typename... Values>
  std::unexpected<Error> failureAt(std::string_view part, const Phrase<Arguments>& phrase,
                                   const Values&... values) const {
    return failureAt(part, say(phrase, values...));
  }

  /// An error at the line's first character, from a message or from a phrase and its values.
  template <typename... Reason>
  std::unexpected<Error> failure(const Reason&... reason) const {
    return failureAt(text, reason...);
  }
};

/// A cursor over the lines that are not blank, ended by LF, CRLF or CR. Copy it to look ahead.
class Lines {
 public:
  explicit Lines(std::string_view input);

  bool atEnd() const { return current_.text.empty(); }

  /// The line that `take` would give. At the end it is empty, and follows the last line.
  const Line& peek() const { return current_; }

  Line take();

  /// A cursor from here on that gives each word as a line, in the word's own place.
  Lines inWords() const;

  bool givesWords() const { return givesWords_; }

  /// Makes the input end before `line`, which is this cursor's or a later one.
  void endBefore(const Line& line);

  /// The text below the line that `take` would give.
  std::string_view remainder() const { return rest_; }

  /// What `endBefore` removed.
  std::string_view cutOff() const { return cutOff_; }

 private:
  std::string_view rest_;
  std::string_view cutOff_;
  Line current_;
  bool givesWords_ = false;
};

}  // namespace cornice
