#pragma once

namespace cornice {

/// The symbols of a board written as rows.
struct Alphabet {
  char wall;
  char open;
  char start;
  char goal;
  /// Written with a space between squares. Both spellings are read.
  bool spaced;
  /// The symbols of the special squares belong to it too.
  bool hasSpecials = false;
};

inline constexpr Alphabet drawnAlphabet{'#', '.', 'S', 'E', false};
inline constexpr Alphabet fullAlphabet{'#', '.', 'S', 'E', false, true};
inline constexpr Alphabet digitAlphabet{'1', '0', '2', '3', true};

}  // namespace cornice
