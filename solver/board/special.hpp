#pragma once

#include <cstdint>

namespace cornice {

/// What an open square may hold. Each value but `plain` is its symbol in a `text` file.
enum class Special : std::uint8_t {
  plain = 0,
  cost2 = '2',
  cost3 = '3',
  cost4 = '4',
  cost5 = '5',
  cost6 = '6',
  cost7 = '7',
  cost8 = '8',
  cost9 = '9',
  arrowWest = '<',
  arrowNorth = '^',
  arrowEast = '>',
  arrowSouth = 'v',
  portalW = 'W',
  portalX = 'X',
  portalY = 'Y',
  portalZ = 'Z',
  keyA = 'a',
  keyB = 'b',
  keyC = 'c',
  keyD = 'd',
  doorA = 'A',
  doorB = 'B',
  doorC = 'C',
  doorD = 'D',
  gem = '*',
};

}  // namespace cornice
