#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "board/error.hpp"
#include "formats/scanning/lines.hpp"

namespace cornice {

CORNICE_PHRASE(notText, "not-text", "this is not text in UTF-8 or UTF-16");

/// A grid of symbols whose meanings are not yet known. Rows may differ in length.
class SymbolGrid {
 public:
  struct Symbol {
    /// An entry of several characters has one past the end of Unicode.
    char32_t code = 0;
    std::string text{};
    int count = 0;
    TextPlace first{};
    TextPlace second{};
  };

  /// Fails for a control character, and as soon as the grid is larger than any board.
  Result<void> add(char32_t code, TextPlace place);
  /// The same for an entry, which is not empty.
  Result<void> add(std::string_view entry, TextPlace place);

  /// The next symbol starts another row.
  void endRow() { inRow_ = false; }

  /// Each square is an index into `symbols`.
  const std::vector<std::vector<std::uint8_t>>& rows() const { return rows_; }
  /// In order of appearance.
  const std::vector<Symbol>& symbols() const { return symbols_; }
  int width() const { return width_; }
  int height() const { return static_cast<int>(rows_.size()); }

  bool has(char32_t code) const;

 private:
  Result<void> add(char32_t code, std::string_view entry, TextPlace place);

  std::vector<std::vector<std::uint8_t>> rows_;
  std::vector<Symbol> symbols_;
  int width_ = 0;
  bool inRow_ = false;
};

/// Removes a character. A malformed one comes as U+FFFD, which a grid refuses.
char32_t takeSymbol(std::string_view& text);

}  // namespace cornice
