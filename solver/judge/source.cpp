#include "judge/source.hpp"

#include <algorithm>

namespace cornice::judge {

SourceText::SourceText(std::string_view source) {
  constexpr std::string_view spaces = " \t\r\n";
  constexpr std::string_view beforeEquals = "<>+-";
  for (const char character : source) {
    const bool endsOperator =
        character == '=' && !text_.empty() && beforeEquals.contains(text_.back());
    if (!spaces.contains(character) && !endsOperator) text_ += character == '"' ? '\'' : character;
  }
}

bool SourceText::hasAny(std::initializer_list<std::string_view> pieces) const {
  constexpr std::string_view digits = "0123456789";
  return std::ranges::any_of(pieces, [&](std::string_view piece) {
    for (auto at = text_.find(piece); at != std::string::npos; at = text_.find(piece, at + 1)) {
      if (!digits.contains(piece.back()) || !digits.contains(text_[at + piece.size()])) return true;
    }
    return false;
  });
}

bool SourceText::quotesAny(std::string_view symbols) const {
  return std::ranges::any_of(
      symbols, [&](char symbol) { return text_.contains(std::string{'\'', symbol, '\''}); });
}

}  // namespace cornice::judge
