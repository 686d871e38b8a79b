#include "formats/picture/picture.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "board/names.hpp"
#include "formats/markers.hpp"
#include "formats/notes.hpp"
#include "formats/picture/search.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"

namespace cornice {
namespace picture {
namespace {

CORNICE_PHRASE(toneDark, "tone-dark", "dark");
CORNICE_PHRASE(toneLight, "tone-light", "light");
CORNICE_PHRASE(wholePixels, "whole-pixels", "{count} {count|pixel|pixels}");
CORNICE_PHRASE(fractionalPixels, "fractional-pixels", "{whole}.{tenths} pixels");
CORNICE_PHRASE(
    guessedBlends, "guessed-blends",
    "Guessed at {count} {count|square|squares} between dark and light, the first at {first}.");
CORNICE_PHRASE(tookThinWalls, "took-thin-walls",
               "Read the picture as {width} x {height} squares, with walls of {wall} and corridors "
               "of {corridor}; {tone} is wall.");
CORNICE_PHRASE(
    tookPictureGrid, "took-picture-grid",
    "Read the picture as {width} x {height} squares, with {side} a square; {tone} is wall.");
CORNICE_PHRASE(leftOutMargin, "left-out-margin",
               "Left out a margin of {left}, {top}, {right} and {bottom} pixels (left, top, right "
               "and bottom).");
CORNICE_PHRASE(tookColouredPixels, "took-coloured-pixels",
               "Took {count} coloured {count|pixel|pixels} for open ground.");
CORNICE_PHRASE(badTones, "bad-tones",
               "in a picture, one of dark and light must be wall, and the other open");
CORNICE_PHRASE(pixelCountMismatch, "pixel-count-mismatch",
               "the picture's pixels do not match its size");
CORNICE_PHRASE(noTones, "no-tones", "the picture has no clear dark and light: {needs}");
CORNICE_PHRASE(pictureNeeds, "picture-needs",
               "Cornice needs a clean, upright, black-and-white drawing on a square grid, and "
               "cannot read a photograph");
CORNICE_PHRASE(noGrid, "no-grid", "the picture shows no grid of {tone} walls: {needs}");
CORNICE_PHRASE(emptyPicture, "empty-picture", "the picture is empty");
CORNICE_PHRASE(pictureTooLarge, "picture-too-large",
               "a picture of {width} x {height} pixels is past the limit of {millions} million "
               "pixels, and {side} a side");
CORNICE_PHRASE(formatPicture, "format-picture", "Picture");

const char* nameOf(Tone tone) { return tone == Tone::dark ? "dark" : "light"; }

Message describe(Tone tone) { return say(tone == Tone::dark ? toneDark : toneLight); }

Tone other(Tone tone) { return tone == Tone::dark ? Tone::light : Tone::dark; }

/// "1 pixel", "2.5 pixels".
Message pixelsIn(int length) {
  const int tenths = (length * 10 + parts / 2) / parts;
  if (tenths % 10 == 0) return say(wholePixels, tenths / 10);
  return say(fractionalPixels, tenths / 10, tenths % 10);
}

/// The squares whose middles are far from both tones. Blur alone does that to the narrowest.
std::optional<Message> noteOnBlends(const Grid& grid, const Mask& mask) {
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
      const int at = mask.indexOf(column, row);
      if (mask.blends.contains(mask.greys[at]) && count++ == 0) first = {x, y};
    }
  }
  if (count == 0) return std::nullopt;
  return say(guessedBlends, count, first);
}

void addNotesOn(const Grid& grid, const Mask& mask, Reading& reading) {
  const auto widthOf = [&](int x) { return pixelsIn(grid.width(across, x)); };
  const Region& region = grid.region;
  const int width = grid.count(across);
  const int height = grid.count(down);
  const Message tone = describe(mask.wallTone);
  addNote(reading, grid.thinWalls ? say(tookThinWalls, width, height, widthOf(2), widthOf(1), tone)
                                  : say(tookPictureGrid, width, height,
                                        pixelsIn(region[across].length() * parts / width), tone));
  if (region != mask.whole) {
    addNote(reading, say(leftOutMargin, region[across].begin, region[down].begin,
                         mask.whole[across].end - region[across].end,
                         mask.whole[down].end - region[down].end));
  }
  if (mask.marks > 0) addNote(reading, say(tookColouredPixels, mask.marks));
  if (auto note = noteOnBlends(grid, mask)) addNote(reading, std::move(*note));
}

/// A tone can only be wall or open, so choosing one settles the other.
Result<Tone> wallToneIn(const ReadOptions& options) {
  const std::string& wall = options.wall;
  const std::string& open = options.open;
  for (const Tone tone : {Tone::dark, Tone::light}) {
    if ((wall.empty() || wall == nameOf(tone)) && (open.empty() || open == nameOf(other(tone))) &&
        options.startSymbols.empty() && options.goalSymbols.empty()) {
      return tone;
    }
  }
  return failure(badTones);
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
    return failure(pixelCountMismatch);
  }
  const auto mask = maskOf(picture, *walls);
  if (!mask) return failure(noTones, say(pictureNeeds));
  auto found = findGrid(*mask);
  if (!found) return failure(noGrid, describe(*walls), say(pictureNeeds));

  const Rules rules = options.rules.value_or(Rules::maze);
  reading.symbols = symbolsOf(found->board, *walls);
  addNotesOn(found->grid, *mask, reading);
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
  if (width < 1 || height < 1) return failure(picture::emptyPicture);
  if (width > maxPictureSide || height > maxPictureSide || width * height > maxPicturePixels) {
    return failure(picture::pictureTooLarge, width, height, maxPicturePixels / 1'000'000,
                   maxPictureSide);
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
      .name = "picture", .title = picture::formatPicture, .reader = nullptr, .guessed = true};
  options.preview = true;
  Preview found{.source = &source, .plausible = {&source}};
  if (auto read = picture::readInto(found.reading, picture, options); !read) {
    found.problem = read.error();
  }
  return found;
}

}  // namespace cornice
