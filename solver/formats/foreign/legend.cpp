#include "formats/foreign/legend.hpp"

#include <algorithm>
#include <utility>

#include "formats/foreign/strokes.hpp"
#include "formats/scanning/encoding.hpp"
#include "formats/settings.hpp"

namespace cornice {
namespace {

constexpr Key pacmanKey{U"%", U" -oG1234", U"P", U"."};
constexpr Key iceKey{U"0", U".", usualKey[2], usualKey[3]};
constexpr Key digitKey{U"1", U"0", U"2SsAa", U"3EeGgFfBb"};
constexpr Key swappedDigitKey{U"0", U"1", digitKey[2], digitKey[3]};

bool covers(const Key& key, const SymbolGrid& grid) {
  return std::ranges::all_of(grid.symbols(), [&](const SymbolGrid::Symbol& symbol) {
    return meaningIn(key, symbol.code).has_value();
  });
}

/// Symbols that draw one kind of wall between them share a family.
char32_t familyOf(char32_t code) {
  if (code == '|' || code == '-' || isBoxLine(code)) return '+';
  return code == 'x' ? 'X' : code;
}

/// Beside `#`, a `*` is as likely to mark a route, and an `X` or `@` a place.
void doubtRarerWalls(Legend& legend, const SymbolGrid& grid, const ReadOptions& options) {
  const auto& symbols = grid.symbols();
  const SymbolGrid::Symbol* commonest = nullptr;
  for (std::size_t index = 0; index < symbols.size(); ++index) {
    const auto meaning = chosenMeaning(symbols[index].code, options);
    if (legend.meanings[index] != Meaning::wall || (meaning && meaning != Meaning::wall)) continue;
    if (!commonest || symbols[index].count > commonest->count) commonest = &symbols[index];
  }
  for (std::size_t index = 0; commonest && index < symbols.size(); ++index) {
    const char32_t family = familyOf(symbols[index].code);
    const bool frame = family == '+' && grid.has('|') && grid.has('-');
    if (legend.meanings[index] == Meaning::wall && family != familyOf(commonest->code) && !frame) {
      legend.meanings[index].reset();
    }
  }
}

}  // namespace

std::optional<Meaning> meaningIn(const Key& key, char32_t code) {
  if (isBoxLine(code)) code = U'─';
  for (std::size_t meaning = 0; meaning < key.size(); ++meaning) {
    if (key[meaning].contains(code)) return static_cast<Meaning>(meaning);
  }
  return std::nullopt;
}

Legend legendFrom(const Key& key, const SymbolGrid& grid) {
  Legend legend;
  for (const auto& symbol : grid.symbols()) legend.meanings.push_back(meaningIn(key, symbol.code));
  return legend;
}

Legend guessLegend(const SymbolGrid& grid, const ReadOptions& options) {
  if (grid.has('%') && grid.has('P') && covers(pacmanKey, grid)) {
    Legend legend = legendFrom(pacmanKey, grid);
    legend.nearestGoal = true;
    return legend;
  }
  if (grid.has('0') && grid.has('.') && !grid.has('1') && !grid.has('#')) {
    Legend legend = legendFrom(iceKey, grid);
    legend.rules = Rules::ice;
    return legend;
  }
  if ((grid.has('0') || grid.has('1')) && !grid.has('#') && !grid.has('.')) {
    const bool swapped = chosenMeaning('0', options) == Meaning::wall ||
                         chosenMeaning('1', options) == Meaning::open;
    Key key = swapped ? swappedDigitKey : digitKey;
    if (!grid.has('0') && !swapped) key[std::to_underlying(Meaning::open)] = U" ";
    return legendFrom(key, grid);
  }
  Legend legend = legendFrom(usualKey, grid);
  for (std::size_t index = 0; index < legend.meanings.size(); ++index) {
    if (grid.symbols()[index].code == '-' && (grid.has('+') || grid.has('|'))) {
      legend.meanings[index] = Meaning::wall;
    }
    // Beside `|` it is the floor of a cell, which is neither.
    if (grid.symbols()[index].code == '_' && grid.has('|')) legend.meanings[index].reset();
  }
  doubtRarerWalls(legend, grid, options);
  return legend;
}

std::optional<Meaning> chosenMeaning(char32_t code, const ReadOptions& options) {
  const std::string symbol = utf8Of(code);
  for (std::size_t meaning = 0; meaning < symbolOptions.size(); ++meaning) {
    if ((options.*symbolOptions[meaning]).contains(symbol)) return static_cast<Meaning>(meaning);
  }
  return std::nullopt;
}

}  // namespace cornice
