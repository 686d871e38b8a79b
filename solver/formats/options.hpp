#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "../board/message.hpp"
#include "../board/puzzle.hpp"

namespace cornice {

enum class Format : std::uint8_t { judge, text, link, svg };

/// Part of a text, by its first and last lines and columns, from 1. An edge that is 0 is found.
struct TextBlock {
  int top = 0;
  int bottom = 0;
  int left = 0;
  int right = 0;

  friend bool operator==(const TextBlock&, const TextBlock&) = default;
};

/// Each option overrides what the input says or suggests.
struct ReadOptions {
  std::optional<Rules> rules{};
  std::optional<Square> start{};
  std::optional<Square> goal{};
  /// The format, by its name in docs/formats.md. Empty to have it recognised.
  std::string format{};
  /// The symbols that are walls, in UTF-8: characters, or entries such as `12,inf`.
  std::string wall{};
  /// Those that are open squares.
  std::string open{};
  std::optional<Diagonals> diagonals{};
  /// Symbols with their meanings: `wall`, `open`, `start`, `goal`, or a symbol of a `text` file.
  std::vector<std::pair<std::string, std::string>> legend{};
  /// Where the board stands in the text.
  TextBlock block{};
  /// Internal. The user will see the board and can mend it, so a missing marker gets a stand-in.
  /// The format, the rules and the symbols are shown too, and get no note.
  bool preview = false;
  /// Internal. The empty rows and columns around a spreadsheet's board are open squares of it.
  bool keepEmpty = false;
};

struct Reading {
  /// At least one.
  std::vector<Puzzle> puzzles{};
  /// What the reader had to guess, as sentences for the user.
  std::vector<std::string> notes{};
  /// The input was a link or a `text` file that opens for play.
  bool play = false;
  /// Internal. `notes` as data.
  std::vector<Message> messages{};
  /// The title of a pack, from its link or its `text` file. Empty if there is none.
  std::string title{};
};

struct WriteOptions {
  /// The page that a link opens.
  std::string base = "http://localhost:3083/";
  /// A link or a `text` file opens for play, with no route shown.
  bool play = false;
  /// A picture shows the routes and the answers.
  bool routes = true;
  /// One link holds all the puzzles.
  bool pack = false;
  /// Kept by `text`, and by a link that holds all the puzzles. It has the limits of a name.
  std::string title{};
};

}  // namespace cornice
