#pragma once

namespace cornice {

/// What a square's cost is multiplied by under `Diagonals::octile`. Their ratio is near the square
/// root of 2.
inline constexpr int straightFactor = 10;
inline constexpr int diagonalFactor = 14;

}  // namespace cornice
