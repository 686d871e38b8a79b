#include "formats/foreign/legend.hpp"

#include <algorithm>
#include <utility>

#include "formats/encoding.hpp"

namespace cornice {
namespace {

constexpr Key pacmanKey{U"%", U" -oG1234", U"P", U"."};
constexpr Key iceKey{U"0", U".", usualKey[2], usualKey[3]};
constexpr Key digitKey{U"1", U"0", U"2SsAa", U"3EeGgFfBb"};
constexpr Key swappedDigitKey{U"0", U"1", digitKey[2], digitKey[3]};

bool covers(const Key& key, const Sheet& sheet) {
  return std::ranges::all_of(sheet.symbols(), [&](const Sheet::Symbol& symbol) {
    return meaningIn(key, symbol.code).has_value();
  });
}

/// Symbols that draw one kind of wall between them share a family.
char32_t familyOf(char32_t code) {
  if (code == '|' || code == '-' || (code >= U'─' && code <= U'╿')) return '+';
  return code == 'x' ? 'X' : code;
}

/// Beside `#`, a `*` is as likely to mark a route, and an `X` or `@` a place.
void doubtRarerWalls(Legend& legend, const Sheet& sheet, const ReadOptions& options) {
  const auto& symbols = sheet.symbols();
  const Sheet::Symbol* commonest = nullptr;
  for (std::size_t index = 0; index < symbols.size(); ++index) {
    const auto meaning = chosenMeaning(symbols[index].code, options);
    if (legend.meanings[index] != Meaning::wall || (meaning && meaning != Meaning::wall)) continue;
    if (!commonest || symbols[index].count > commonest->count) commonest = &symbols[index];
  }
  for (std::size_t index = 0; commonest && index < symbols.size(); ++index) {
    const char32_t family = familyOf(symbols[index].code);
    const bool frame = family == '+' && sheet.has('|') && sheet.has('-');
    if (legend.meanings[index] == Meaning::wall && family != familyOf(commonest->code) && !frame) {
      legend.meanings[index].reset();
    }
  }
}

}  // namespace

std::optional<Meaning> meaningIn(const Key& key, char32_t code) {
  for (std::size_t meaning = 0; meaning < key.size(); ++meaning) {
    if (key[meaning].contains(code)) return static_cast<Meaning>(meaning);
  }
  return std::nullopt;
}

Legend legendFrom(const Key& key, const Sheet& sheet) {
  Legend legend;
  for (const auto& symbol : sheet.symbols()) legend.meanings.push_back(meaningIn(key, symbol.code));
  return legend;
}

Legend guessLegend(const Sheet& sheet, const ReadOptions& options) {
  if (sheet.has('%') && sheet.has('P') && covers(pacmanKey, sheet)) {
    Legend legend = legendFrom(pacmanKey, sheet);
    legend.nearestGoal = true;
    return legend;
  }
  if (sheet.has('0') && sheet.has('.') && !sheet.has('1') && !sheet.has('#')) {
    Legend legend = legendFrom(iceKey, sheet);
    legend.rules = Rules::ice;
    return legend;
  }
  if ((sheet.has('0') || sheet.has('1')) && !sheet.has('#') && !sheet.has('.')) {
    const bool swapped = chosenMeaning('0', options) == Meaning::wall ||
                         chosenMeaning('1', options) == Meaning::open;
    Key key = swapped ? swappedDigitKey : digitKey;
    if (!sheet.has('0') && !swapped) key[std::to_underlying(Meaning::open)] = U" ";
    return legendFrom(key, sheet);
  }
  Legend legend = legendFrom(usualKey, sheet);
  for (std::size_t index = 0; index < legend.meanings.size(); ++index) {
    if (sheet.symbols()[index].code == '-' && (sheet.has('+') || sheet.has('|'))) {
      legend.meanings[index] = Meaning::wall;
    }
    // Beside `|` it is the floor of a cell, which is neither.
    if (sheet.symbols()[index].code == '_' && sheet.has('|')) legend.meanings[index].reset();
  }
  doubtRarerWalls(legend, sheet, options);
  return legend;
}

std::optional<Meaning> chosenMeaning(char32_t code, const ReadOptions& options) {
  const std::string symbol = utf8Of(code);
  for (std::size_t meaning = 0; meaning < options.symbols.size(); ++meaning) {
    if (options.symbols[meaning].contains(symbol)) return static_cast<Meaning>(meaning);
  }
  return std::nullopt;
}

}  // namespace cornice
