#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "../board/puzzle.hpp"

namespace cornice {

enum class MazeStyle : std::uint8_t {
  winding,    ///< Long corridors with few forks, and one way between any two squares.
  unbiased,   ///< Any maze with one way between any two squares, each as likely as the next.
  braided,    ///< Loops in place of dead ends.
  rooms,      ///< Open rooms with doors between them.
  scattered,  ///< An open field, strewn with walls.
};

/// Of special square. Portals come as a pair, and a key with its door.
enum class SquareKind : std::uint8_t { rough, arrow, portal, key, gem };

struct GenerateOptions {
  Rules rules = Rules::maze;
  int width = 0;
  int height = 0;
  std::uint32_t seed = 1;

  /// Mazes only. The default is `winding`.
  std::optional<MazeStyle> style{};
  /// Mazes only: start and goal on opposite sides, and a long walk for either hand.
  bool confound = false;

  /// Curling and ice only: the exact par. The default suits the size.
  std::optional<int> throws{};
  /// Curling and ice only: exactly one solution takes as few throws as the par.
  bool unique = false;
  /// Ice only. The board has each of them, and without any one its par would differ.
  std::vector<SquareKind> kinds{};

  /// Terrain only: a maze with so many keys and doors, up to 4. With none it is open country.
  int keys = 0;
  /// Terrain only.
  Diagonals diagonals = Diagonals::none;
};

}  // namespace cornice
