#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "../board/puzzle.hpp"

namespace cornice {

enum class Format : std::uint8_t { judge, text, link };

/// Each option overrides what the input says or suggests.
struct ReadOptions {
  std::optional<Rules> rules{};
  std::optional<Square> start{};
  std::optional<Square> goal{};
};

struct Reading {
  /// At least one.
  std::vector<Puzzle> puzzles{};
  /// What the reader had to guess, as sentences for the user.
  std::vector<std::string> notes{};
  /// The input was a link that opens for play.
  bool play = false;
};

struct WriteOptions {
  /// The page that a link opens.
  std::string base = "http://localhost:3083/";
  /// A link opens for play, with no route shown.
  bool play = false;
};

}  // namespace cornice
