#pragma once

#include <set>
#include <string>
#include <vector>

#include "rules/position.hpp"
#include "textbook/recording.hpp"

namespace cornice::textbook {

/// The positions that hold the same keys and gems: one copy of the board.
struct Layer {
  Held held;
  /// Their symbols, such as "ac".
  std::string keys;
  int gems;
};

/// Those that the search reached.
inline std::vector<Layer> layersOf(const Puzzle& puzzle, const Recording& recording) {
  std::set<Held> reached;
  for (const Entry& entry : recording.entries) reached.insert(entry.held);
  Position position(puzzle);
  const int gems = position.gemsLeft();
  std::vector<Layer> layers;
  for (const Held held : reached) {
    position.goTo(position.stone(), held);
    layers.push_back({held, position.keysHeld(), gems - position.gemsLeft()});
  }
  return layers;
}

}  // namespace cornice::textbook
