#include "formats/picture/dots.hpp"

#include <algorithm>

#include "formats/picture/blobs.hpp"

namespace cornice::picture {
namespace {

/// In rooms. A longer blob is a route.
constexpr int longestMarker = 2;
/// Of a room's area. A smaller blob is a speck, such as a JPEG leaves.
constexpr Share smallestMarker{1, 30};

/// The open square that a blob marks, if it is neither a speck nor a route.
std::optional<Square> markedBy(const Blob& blob, const Found& found) {
  const Grid& grid = found.grid;
  const int side = std::max(grid.roomWidth(), 1);
  if (blob.size() > longestMarker * side ||
      Share{blob.area, std::int64_t{side} * side} < smallestMarker)
    return std::nullopt;
  std::array<int, 2> place{};
  for (const Axis axis : axes) {
    const int middle = (blob.box[axis].begin + blob.box[axis].end) * parts / 2;
    const Span span = grid.region[axis];
    // An arrow may stand just outside its gap.
    if (middle < (span.begin - side) * parts || middle > (span.end + side) * parts) return {};
    place[axis] = grid.indexAt(axis, middle);
  }
  const Square square{place[across], place[down]};
  return found.board.isWall(square) ? std::nullopt : std::optional(square);
}

}  // namespace

Marks colouredMarks(const Picture& picture, const Found& found) {
  std::vector<Square> squares;
  std::vector<std::uint8_t> hues;
  for (const Blob& blob : blobsIn(picture.hues, picture.width)) {
    const std::optional<Square> square = markedBy(blob, found);
    if (!square || std::ranges::find(squares, *square) != squares.end()) continue;
    if (squares.size() == 2) return {};
    squares.push_back(*square);
    hues.push_back(blob.value);
  }
  if (squares.size() < 2) return {};
  return hues[0] >= hues[1] ? Marks{squares[0], squares[1]} : Marks{squares[1], squares[0]};
}

}  // namespace cornice::picture
