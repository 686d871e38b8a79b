#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "../board/message.hpp"
#include "../board/puzzle.hpp"

namespace cornice {

enum class Format : std::uint8_t { judge, text, link, svg };

/// Each option overrides what the input says or suggests.
struct ReadOptions {
  std::optional<Rules> rules{};
  std::optional<Square> start{};
  std::optional<Square> goal{};
  /// The format, by its name in docs/formats.md. Empty to have it recognised.
  std::string format{};
  /// The characters of a drawing or a matrix that are walls, in UTF-8.
  std::string wall{};
  /// Those that are open squares.
  std::string open{};
  std::optional<Diagonals> diagonals{};
  /// Internal. Those that mark the start.
  std::string startSymbols{};
  /// Internal. Those that mark the goal.
  std::string goalSymbols{};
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
