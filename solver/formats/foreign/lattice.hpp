#pragma once

// Where the posts stand in a maze that is drawn as thin walls between cells.

#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/options.hpp"
#include "formats/scanning/lines.hpp"

namespace cornice {

enum class WallStyle : std::uint8_t {
  /// `+---+`, with `+` or `o` for a post.
  posts,
  /// `┌───┐`. A line of text may be a row of posts with no line for the cells below it.
  box,
  /// `|___|`. The last line of a row of cells also holds their floors.
  underscores,
};

WallStyle styleOf(std::string_view topLine);

constexpr bool isPost(char32_t code) { return code == '+' || code == 'o'; }

/// Among underscores it only pads the drawing.
constexpr bool isDot(char32_t code) { return code == '.' || code == ','; }

struct Lattice {
  WallStyle style;
  /// The column at which the first post stands in each line.
  std::vector<int> margins;
  /// The columns, and the lines, from one post to the next.
  int across = 0;
  int down = 0;
  /// The columns from the first post to the last. 0 if the posts make no lattice.
  int span = 0;
  /// It is more likely this than a drawing with a character a square.
  bool likely = false;
};

/// The widest spacing at which every wall runs from post to post.
Lattice latticeOf(const std::vector<Line>& rows, Reading& reading);

}  // namespace cornice
