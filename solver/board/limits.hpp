#pragma once

#include <cstddef>

namespace cornice {

inline constexpr int maxBoardSide = 4096;
inline constexpr int maxCurlingSide = 64;
inline constexpr int contestThrowLimit = 10;
/// Above any game's length: every throw but the last breaks a block.
inline constexpr int maxThrowLimit = 9999;
inline constexpr int maxNameLength = 100;
inline constexpr int maxNoteLength = 280;
/// A board's squares, doubled for each gem and each letter of key. A search has a table of them.
inline constexpr int maxPositions = maxBoardSide * maxBoardSide;
/// What one link holds: as many squares as the largest board.
inline constexpr int maxPackBoards = 1000;
inline constexpr int maxPackSquares = maxBoardSide * maxBoardSide;
inline constexpr std::size_t maxInputBytes = std::size_t{64} << 20;

}  // namespace cornice
