#include "formats/picture.hpp"

#include <utility>

#include "board/limits.hpp"
#include "board/names.hpp"
#include "board/words.hpp"
#include "formats/markers.hpp"
#include "formats/picture_search.hpp"

namespace cornice {
namespace picture {
namespace {

std::unexpected<Error> notABoard(std::string_view cause) {
  return failure(cause,
                 ": Cornice needs a clean, upright drawing of dark walls on a light ground, on a "
                 "square grid, and cannot read a photograph");
}

/// "1 pixel", "2.5 pixels".
std::string pixelsIn(int length) {
  const int tenths = (length * 10 + parts / 2) / parts;
  if (tenths % 10 == 0) return counted(tenths / 10, "pixel");
  return words(tenths / 10, '.', tenths % 10, " pixels");
}

std::vector<std::string> notesOn(const Grid& grid, const Mask& mask, Tone walls) {
  const auto widthOf = [&](int x) {
    return pixelsIn(grid.lines[across][x + 1] - grid.lines[across][x]);
  };
  const Region& region = grid.region;
  const std::string scale =
      grid.thinWalls ? words("walls of ", widthOf(0), " and corridors of ", widthOf(1))
                     : pixelsIn(region[across].length() * parts / grid.count(across)) + " a square";
  std::vector notes{words("Read the picture as ", grid.count(across), " x ", grid.count(down),
                          " squares, with ", scale, "; ", walls == Tone::dark ? "dark" : "light",
                          " is wall.")};
  if (region != mask.whole) {
    notes.push_back(words("Left out a margin of ", region[across].begin, ", ", region[down].begin,
                          ", ", mask.whole[across].end - region[across].end, " and ",
                          mask.whole[down].end - region[down].end,
                          " pixels (left, top, right and bottom)."));
  }
  if (mask.blends > 0 && grid.count(across) == region[across].length()) {
    notes.push_back(words("Took the nearer tone for ", counted(mask.blends, "pixel"),
                          " between dark and light."));
  }
  return notes;
}

}  // namespace
}  // namespace picture

void Picture::addPixels(std::span<const std::uint8_t> rgba) {
  const std::size_t first = greys.size();
  greys.resize(first + rgba.size() / 4);
  for (std::uint8_t& grey : std::span(greys).subspan(first)) {
    const int ink = 255 - (77 * rgba[0] + 150 * rgba[1] + 29 * rgba[2]) / 256;
    grey = static_cast<std::uint8_t>(255 - ink * rgba[3] / 255);
    rgba = rgba.subspan(4);
  }
}

Result<void> checkPictureSize(std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1) return failure("the picture is empty");
  if (width > maxPictureSide || height > maxPictureSide || width * height > maxPicturePixels) {
    return failure("a picture of ", width, " x ", height, " pixels is past the limit of ",
                   maxPicturePixels / 1'000'000, " million pixels, and ", maxPictureSide,
                   " a side");
  }
  return {};
}

Result<Reading> readPicture(Picture picture, const ReadOptions& options, Tone walls) {
  if (auto size = checkPictureSize(picture.width, picture.height); !size) {
    return std::unexpected(size.error());
  }
  if (std::ssize(picture.greys) != std::int64_t{picture.width} * picture.height) {
    return failure("the picture's pixels do not match its size");
  }
  const auto mask = picture::maskOf(std::move(picture), walls);
  if (!mask) return picture::notABoard("the picture has no clear dark and light");
  auto found = picture::findGrid(*mask);
  if (!found) return picture::notABoard("the picture shows no grid");

  const Rules rules = options.rules.value_or(Rules::maze);
  Reading reading{.notes = picture::notesOn(found->grid, *mask, walls)};
  Puzzle& puzzle =
      reading.puzzles.emplace_back(rules, std::move(found->board), traits(rules).defaultLimit);
  return checkSize(rules, puzzle.board.width(), puzzle.board.height())
      .and_then([&] { return placeMarkers(puzzle.board, {}, options, reading); })
      .and_then([&] { return checkPuzzle(puzzle); })
      .transform([&] { return std::move(reading); });
}

}  // namespace cornice
