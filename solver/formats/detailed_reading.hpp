#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/options.hpp"

namespace cornice {

/// What a symbol of a drawing stands for.
enum class Meaning : std::uint8_t { wall, open, start, goal };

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
  /// A preview had to guess at a symbol that it does not know.
  bool doubtful = false;
  /// The input has rows or columns that `keepEmpty` keeps.
  bool emptyEdges = false;
};

}  // namespace cornice
