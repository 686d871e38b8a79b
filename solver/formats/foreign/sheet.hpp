#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "board/error.hpp"
#include "formats/lines.hpp"

namespace cornice {

/// A grid of symbols whose meanings are not yet known. Rows may differ in length.
class Sheet {
 public:
  struct Place {
    int line = 0;
    int column = 0;
  };

  struct Symbol {
    char32_t code = 0;
    int count = 0;
    Place first{};
    Place second{};
  };

  /// Fails for a control character, and as soon as the sheet is larger than any board.
  Result<void> add(char32_t code, Place place);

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
  std::vector<std::vector<std::uint8_t>> rows_;
  std::vector<Symbol> symbols_;
  int width_ = 0;
  bool inRow_ = false;
};

template <typename... Parts>
std::unexpected<Error> failureAt(Sheet::Place place, const Parts&... cause) {
  return std::unexpected(Error{words(cause...), place.line, place.column});
}

/// Removes a character. A malformed one comes as U+FFFD, which a sheet refuses.
char32_t takeSymbol(std::string_view& text);

/// "'#'", "a space".
std::string describeSymbol(char32_t code);

}  // namespace cornice
