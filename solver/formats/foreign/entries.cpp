#include "formats/foreign/entries.hpp"

#include <algorithm>

#include "support/phrase.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(unevenRow, "uneven-row",
               "the row has {count} {count|square|squares}, and the first has {width}");

char32_t takeValue(std::string_view& text) {
  if (text.front() < 'F') return takeSymbol(text);
  for (const std::string_view word : {"true", "True", "TRUE", "false", "False", "FALSE"}) {
    if (!text.starts_with(word)) continue;
    text.remove_prefix(word.size());
    return word.size() == 4 ? '1' : '0';
  }
  return takeSymbol(text);
}

}  // namespace

std::optional<char32_t> takeEntry(std::string_view& text) {
  std::string_view rest = text;
  const auto skip = [&rest](char byte) {
    const bool found = rest.starts_with(byte);
    if (found) rest.remove_prefix(1);
    return found;
  };
  const auto skipZeros = [&rest] {
    rest.remove_prefix(std::min(rest.find_first_not_of('0'), rest.size()));
  };
  const char quote = text.front();
  const bool quoted = skip('"') || skip('\'');
  if (rest.empty()) return std::nullopt;
  const char32_t symbol = quoted && rest.front() == quote ? ' ' : takeValue(rest);
  if (symbol >= '0' && symbol <= '9') {
    if (skip('.')) skipZeros();
    if (skip('e') || skip('E')) {
      skip('+');
      if (!skip('0')) return std::nullopt;
      skipZeros();
    }
  }
  if (quoted && !skip(quote)) return std::nullopt;
  if (!rest.empty() && !std::string_view(" \t,;|]})").contains(rest.front())) return std::nullopt;
  text = rest;
  return symbol;
}

bool isRecord(std::string_view line) {
  int bits = 0;
  int others = 0;
  for (line = openingOf(line); !line.empty();) {
    std::string_view entry = line.substr(0, line.find_first_of(",;\t "));
    line.remove_prefix(std::min(entry.size() + 1, line.size()));
    if (entry.empty()) continue;
    if (entry.ends_with(':')) return false;
    const std::optional<char32_t> symbol = takeEntry(entry);
    ++(symbol == '0' || symbol == '1' ? bits : others);
  }
  return bits > std::max(others, 1);
}

Result<void> checkEvenRow(const SymbolGrid& grid, int y, const Line& line) {
  if (grid.rows()[y].size() == grid.rows().front().size()) return {};
  return line.failure(unevenRow, grid.rows()[y].size(), grid.rows().front().size());
}

}  // namespace cornice
