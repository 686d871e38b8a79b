#include "formats/foreign/entries.hpp"

namespace cornice {
namespace {

char32_t takeValue(std::string_view& text) {
  if (text.front() < 'F') return takeSymbol(text);
  for (const std::string_view word : truthValues) {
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
  const char quote = text.front();
  const bool quoted = skip('"') || skip('\'');
  if (rest.empty()) return std::nullopt;
  const char32_t symbol = takeValue(rest);
  if (symbol >= '0' && symbol <= '9' && skip('.')) {
    while (skip('0')) {
    }
    if (rest.starts_with("e+00")) rest.remove_prefix(4);
  }
  if (quoted && !skip(quote)) return std::nullopt;
  if (!rest.empty() && !std::string_view(" \t,;|]})").contains(rest.front())) return std::nullopt;
  text = rest;
  return symbol;
}

Result<void> checkEvenRow(const Sheet& sheet, int y, const Line& line) {
  if (sheet.rows()[y].size() == sheet.rows().front().size()) return {};
  return line.failureAt(line.text, "the row has ", counted(std::ssize(sheet.rows()[y]), "square"),
                        ", and the first has ", sheet.rows().front().size());
}

}  // namespace cornice
