#include "formats/foreign/symbol_grid.hpp"

#include <algorithm>

#include "board/limits.hpp"
#include "formats/scanning/encoding.hpp"
#include "support/phrase.hpp"
#include "support/utf8.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(gridTooLarge, "grid-too-large", "the board is past the limit of {side} x {side}");
CORNICE_PHRASE(notASquare, "not-a-square", "{symbol} is not a square");
CORNICE_PHRASE(tooManySymbols, "too-many-symbols",
               "not a board: it has over {most} different symbols");

constexpr std::size_t mostSymbols = 24;
constexpr char32_t malformed = 0xfffd;
constexpr char32_t pastUnicode = 0x110000;

bool isSymbol(char32_t code) {
  return code >= ' ' && (code < 0x7f || code >= 0xa0) && code != malformed;
}

}  // namespace

Result<void> SymbolGrid::add(char32_t code, TextPlace place) { return add(code, {}, place); }

Result<void> SymbolGrid::add(std::string_view entry, TextPlace place) {
  std::string_view rest = entry;
  char32_t code = takeSymbol(rest);
  if (rest.empty()) return add(code, place);
  while (isSymbol(code) && !rest.empty()) code = takeSymbol(rest);
  if (!isSymbol(code)) return add(code, place);
  const auto index = std::ranges::find(symbols_, entry, &Symbol::text) - symbols_.begin();
  return add(pastUnicode + index, entry, place);
}

Result<void> SymbolGrid::add(char32_t code, std::string_view entry, TextPlace place) {
  if (!inRow_) rows_.emplace_back().reserve(width_);
  inRow_ = true;
  std::vector<std::uint8_t>& row = rows_.back();
  if (row.size() == maxBoardSide || height() > maxBoardSide) {
    return failureAt(place, say(gridTooLarge, maxBoardSide));
  }

  const auto index = std::ranges::find(symbols_, code, &Symbol::code) - symbols_.begin();
  if (index == symbols_.size()) {
    if (code == malformed) return failureAt(place, say(notText));
    if (!isSymbol(code)) {
      return failureAt(place, say(notASquare, describeFirst(utf8Of(code))));
    }
    if (index == mostSymbols) {
      return failureAt(place, say(tooManySymbols, mostSymbols));
    }
    symbols_.push_back(
        {.code = code, .text = entry.empty() ? utf8Of(code) : std::string(entry), .first = place});
  }
  if (++symbols_[index].count == 2) symbols_[index].second = place;
  row.push_back(static_cast<std::uint8_t>(index));
  width_ = std::max(width_, static_cast<int>(row.size()));
  return {};
}

bool SymbolGrid::has(char32_t code) const {
  return std::ranges::find(symbols_, code, &Symbol::code) != symbols_.end();
}

char32_t takeSymbol(std::string_view& text) {
  const char32_t code = takeCodePoint(text).value_or(malformed);
  // This only asks for the character before it to be drawn as an emoji.
  constexpr std::string_view selector = "\uFE0F";
  if (code >= 0x80 && text.starts_with(selector)) text.remove_prefix(selector.size());
  return code;
}

}  // namespace cornice
