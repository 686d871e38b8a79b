#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace cornice::judge {

/// The text of a contestant's program, in any language, for what it gives away. It is searched
/// without its white space, with `'` for `"`, and with `<`, `>`, `+` and `-` for `<=` and the like.
class SourceText {
 public:
  explicit SourceText(std::string_view source);

  /// A piece that ends in a digit must end its number.
  bool hasAny(std::initializer_list<std::string_view> pieces) const;

  /// Whether one of those symbols stands alone between quotes.
  bool quotesAny(std::string_view symbols) const;

 private:
  std::string text_;
};

}  // namespace cornice::judge
