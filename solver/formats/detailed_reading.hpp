#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/options.hpp"

namespace cornice {

/// What a symbol of a drawing stands for. Any other value is that of a `Special`.
enum class Meaning : std::uint8_t { wall, open, start, goal };

constexpr bool isMarker(std::optional<Meaning> meaning) {
  return meaning == Meaning::start || meaning == Meaning::goal;
}

/// What stands around a board that was found in a text.
struct Context {
  /// Those of the lines just above it, and just below, that have only numbers.
  std::vector<int> above{};
  std::vector<int> below{};
  /// The line on which `above` begins.
  int sizeLine = 0;
  /// They open with the board's size.
  bool sized = false;
  /// The text on either side.
  std::string words{};
  /// The first line that has text beside the board, or 0.
  int besideLine = 0;
};

/// How a symbol was read.
struct SymbolUse {
  std::string symbol;
  Meaning meaning;
  int count;
};

/// What a reader fills in: the public `Reading`, and what a preview shows beside it.
struct DetailedReading : Reading {
  /// The markers that got a stand-in.
  std::vector<Meaning> unplaced{};
  /// Empty for a format whose symbols are fixed.
  std::vector<SymbolUse> symbols{};
  Context context{};
  /// The input has rows or columns that `keepEmpty` keeps.
  bool emptyEdges = false;
};

}  // namespace cornice
