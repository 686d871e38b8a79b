#include "formats/picture/picture.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "board/names.hpp"
#include "formats/markers.hpp"
#include "formats/picture/search.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/try.hpp"
#include "support/words.hpp"

namespace cornice {
namespace picture {
namespace {

std::unexpected<Error> notABoard(std::string_view cause) {
  return failure(cause,
                 ": Cornice needs a clean, upright, black-and-white drawing on a square grid, "
                 "and cannot read a photograph");
}

const char* nameOf(Tone tone) { return tone == Tone::dark ? "dark" : "light"; }

Tone other(Tone tone) { return tone == Tone::dark ? Tone::light : Tone::dark; }

/// "1 pixel", "2.5 pixels".
std::string pixelsIn(int length) {
  const int tenths = (length * 10 + parts / 2) / parts;
  if (tenths % 10 == 0) return counted(tenths / 10, "pixel");
  return words(tenths / 10, '.', tenths % 10, " pixels");
}

/// The squares whose middles are far from both tones. Blur alone does that to the narrowest.
std::optional<std::string> noteOnBlends(const Grid& grid, const Mask& mask) {
  const auto middleOf = [&](Axis axis, int index) {
    const int width = grid.width(axis, index);
    const bool blurred = !mask.sharp && width < 3 * parts;
    return blurred ? -1 : (grid.lines[axis][index] + width / 2) / parts;
  };
  int count = 0;
  Square first;
  for (int y = 0; y < grid.count(down); ++y) {
    const int row = middleOf(down, y);
    for (int x = 0; row >= 0 && x < grid.count(across); ++x) {
      const int column = middleOf(across, x);
      if (column < 0) continue;
      const int at = row * mask.whole[across].end + column;
      if (mask.blends.contains(mask.greys[at]) && count++ == 0) first = {x, y};
    }
  }
  if (count == 0) return std::nullopt;
  return words("Guessed at ", counted(count, "square"), " between dark and light, the first at ",
               first, ".");
}

std::vector<std::string> notesOn(const Grid& grid, const Mask& mask) {
  const auto widthOf = [&](int x) { return pixelsIn(grid.width(across, x)); };
  const Region& region = grid.region;
  const std::string scale =
      grid.thinWalls ? words("walls of ", widthOf(2), " and corridors of ", widthOf(1))
                     : pixelsIn(region[across].length() * parts / grid.count(across)) + " a square";
  std::vector notes{words("Read the picture as ", grid.count(across), " x ", grid.count(down),
                          " squares, with ", scale, "; ", nameOf(mask.wallTone), " is wall.")};
  if (region != mask.whole) {
    notes.push_back(words("Left out a margin of ", region[across].begin, ", ", region[down].begin,
                          ", ", mask.whole[across].end - region[across].end, " and ",
                          mask.whole[down].end - region[down].end,
                          " pixels (left, top, right and bottom)."));
  }
  if (mask.marks > 0) {
    notes.push_back(words("Took ", counted(mask.marks, "coloured pixel"), " for open ground."));
  }
  if (auto note = noteOnBlends(grid, mask)) notes.push_back(std::move(*note));
  return notes;
}

/// A tone can only be wall or open, so choosing one settles the other.
Result<Tone> wallToneIn(const ReadOptions& options) {
  const auto& [wall, open, start, goal] = options.symbols;
  for (const Tone tone : {Tone::dark, Tone::light}) {
    if ((wall.empty() || wall == nameOf(tone)) && (open.empty() || open == nameOf(other(tone))) &&
        start.empty() && goal.empty()) {
      return tone;
    }
  }
  return failure("in a picture, one of dark and light must be wall, and the other open");
}

std::vector<SymbolUse> symbolsOf(const Board& board, Tone wallTone) {
  int walls = 0;
  for (const std::uint64_t word : std::span(board.row(0), board.row(board.height()))) {
    walls += std::popcount(word);
  }
  const auto useOf = [&](Tone tone) {
    return tone == wallTone
               ? SymbolUse{nameOf(tone), Meaning::wall, walls}
               : SymbolUse{nameOf(tone), Meaning::open, board.width() * board.height() - walls};
  };
  return {useOf(Tone::dark), useOf(Tone::light)};
}

/// Gives `reading` its symbols, even if it then fails.
Result<void> readInto(Reading& reading, const Picture& picture, const ReadOptions& options) {
  const Result<Tone> walls = wallToneIn(options);
  reading.symbols = symbolsOf({}, walls.value_or(Tone::dark));
  if (!walls) return std::unexpected(walls.error());
  CORNICE_NEED(checkPictureSize(picture.width, picture.height));
  if (std::ssize(picture.greys) != std::int64_t{picture.width} * picture.height ||
      picture.chromas.size() > picture.greys.size()) {
    return failure("the picture's pixels do not match its size");
  }
  const auto mask = maskOf(picture, *walls);
  if (!mask) return notABoard("the picture has no clear dark and light");
  auto found = findGrid(*mask);
  if (!found) return notABoard(words("the picture shows no grid of ", nameOf(*walls), " walls"));

  const Rules rules = options.rules.value_or(Rules::maze);
  reading.symbols = symbolsOf(found->board, *walls);
  reading.notes = notesOn(found->grid, *mask);
  Puzzle puzzle{rules, std::move(found->board), ruleSetOf(rules).defaultLimit};
  CORNICE_NEED(checkSize(rules, puzzle.board.width(), puzzle.board.height()));
  CORNICE_NEED(placeMarkers(puzzle.board, {}, options, reading));
  CORNICE_NEED(checkPuzzle(puzzle));
  reading.puzzles.push_back(std::move(puzzle));
  return {};
}

}  // namespace
}  // namespace picture

void Picture::addPixels(std::span<const std::uint8_t> rgba) {
  std::size_t at = greys.size();
  greys.resize(at + rgba.size() / 4);
  chromas.resize(greys.size());
  for (; at < greys.size(); ++at, rgba = rgba.subspan(4)) {
    const int ink = 255 - (77 * rgba[0] + 150 * rgba[1] + 29 * rgba[2]) / 256;
    const auto [least, most] = std::minmax({rgba[0], rgba[1], rgba[2]});
    greys[at] = static_cast<std::uint8_t>(255 - ink * rgba[3] / 255);
    chromas[at] = static_cast<std::uint8_t>((most - least) * rgba[3] / 255);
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

Result<Reading> readPicture(const Picture& picture, const ReadOptions& options) {
  Reading reading;
  CORNICE_NEED(picture::readInto(reading, picture, options));
  return reading;
}

Preview preview(const Picture& picture, ReadOptions options) {
  static constexpr Source source{
      .name = "picture", .title = "Picture", .reader = nullptr, .guessed = true};
  options.preview = true;
  Preview found{.source = &source, .plausible = {&source}};
  if (auto read = picture::readInto(found.reading, picture, options); !read) {
    found.problem = read.error();
  }
  return found;
}

}  // namespace cornice
