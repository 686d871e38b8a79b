#include "formats/picture/picture.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "board/names.hpp"
#include "formats/cut_off.hpp"
#include "formats/notes.hpp"
#include "formats/picture/colours.hpp"
#include "formats/picture/dots.hpp"
#include "formats/picture/pixels.hpp"
#include "formats/scanning/markers.hpp"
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
CORNICE_PHRASE(tookRuledLines, "took-ruled-lines", "Left out the lines between the squares.");
CORNICE_PHRASE(leftOutMarks, "left-out-marks",
               "Left out {count} {count|mark|marks} on the board, such as a letter or an arrow.");
CORNICE_PHRASE(tookColouredMarks, "took-coloured-marks",
               "Took the coloured marks for the start, {start}, and the goal, {goal}.");
CORNICE_PHRASE(cutOffUnlessTone, "cut-off-unless-tone",
               "The goal is cut off, but not if {tone} is wall.");
CORNICE_PHRASE(cutOffUnlessGaps, "cut-off-unless-gaps",
               "The goal is cut off, but not if the gaps in the border, {start} and {goal}, are "
               "the start and the goal.");
CORNICE_PHRASE(badTones, "bad-tones",
               "in a picture, one of dark and light must be wall, and the other open");
CORNICE_PHRASE(pixelCountMismatch, "pixel-count-mismatch",
               "the picture's pixels do not match its size");
CORNICE_PHRASE(noTones, "no-tones", "the picture has no clear dark and light: {needs}");
CORNICE_PHRASE(pictureNeeds, "picture-needs",
               "Cornice needs a clean, upright drawing in two tones on a square grid; cropping to "
               "the maze may help");
CORNICE_PHRASE(noGrid, "no-grid", "the picture shows no grid of {tone} walls: {needs}");
CORNICE_PHRASE(emptyPicture, "empty-picture", "the picture is empty");
CORNICE_PHRASE(pictureTooLarge, "picture-too-large",
               "a picture of {width} x {height} pixels is past the limit of {millions} million "
               "pixels, and {side} a side");
CORNICE_PHRASE(formatPicture, "format-picture", "Picture");
CORNICE_PHRASE(formatPixels, "format-pixels", "Map with a pixel a square");

const char* nameOf(Tone tone) { return tone == Tone::dark ? "dark" : "light"; }

Message describe(Tone tone) { return say(tone == Tone::dark ? toneDark : toneLight); }

/// "1 pixel", "2.5 pixels".
Message pixelsIn(int length) {
  const int tenths = (length * 10 + parts / 2) / parts;
  if (tenths % 10 == 0) return say(wholePixels, tenths / 10);
  return say(fractionalPixels, tenths / 10, tenths % 10);
}

/// The squares whose middles are far from both tones. Blur alone does that to the narrowest.
std::optional<Message> noteOnBlends(const Grid& grid, const Mask& mask, const Marks& marks) {
  const auto middleOf = [&](Axis axis, int index) {
    const int width = grid.width(axis, index);
    const bool blurred = !mask.sharp && width < narrowestSolid * parts;
    return blurred ? -1 : (grid.lines[axis][index] + width / 2) / parts;
  };
  int count = 0;
  Square first;
  for (int y = 0; y < grid.count(down); ++y) {
    const int row = middleOf(down, y);
    for (int x = 0; row >= 0 && x < grid.count(across); ++x) {
      const int column = middleOf(across, x);
      if (column < 0 || marks.start == Square{x, y} || marks.goal == Square{x, y}) continue;
      const int at = mask.indexOf(column, row);
      if (mask.blends.contains(mask.greys[at]) && count++ == 0) first = {x, y};
    }
  }
  if (count == 0) return std::nullopt;
  return say(guessedBlends, count, first);
}

void addNotesOn(const Found& found, const Mask& mask, const Marks& marks,
                DetailedReading& reading) {
  const Grid& grid = found.grid;
  const auto widthOf = [&](int x) { return pixelsIn(grid.width(across, x)); };
  const Region& region = grid.region;
  const int width = grid.count(across);
  const int height = grid.count(down);
  const Message tone = describe(mask.wallTone);
  addNote(reading, grid.thinWalls ? say(tookThinWalls, width, height, widthOf(2), widthOf(1), tone)
                                  : say(tookPictureGrid, width, height,
                                        pixelsIn(region[across].length() * parts / width), tone));
  if (found.ruled) addNote(reading, say(tookRuledLines));
  if (found.marks > 0) addNote(reading, say(leftOutMarks, found.marks));
  if (region != mask.whole) {
    addNote(reading, say(leftOutMargin, region[across].begin, region[down].begin,
                         mask.whole[across].end - region[across].end,
                         mask.whole[down].end - region[down].end));
  }
  if (mask.marks > 0 && !marks.start) addNote(reading, say(tookColouredPixels, mask.marks));
  if (auto note = noteOnBlends(grid, mask, marks)) addNote(reading, std::move(*note));
}

/// A tone can only be wall or open, so choosing one settles the other.
Result<Tone> wallToneIn(const ReadOptions& options) {
  const std::string& wall = options.wall;
  const std::string& open = options.open;
  for (const Tone tone : {Tone::dark, Tone::light}) {
    if ((wall.empty() || wall == nameOf(tone)) && (open.empty() || open == nameOf(other(tone))) &&
        options.legend.empty()) {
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

Hue hueOf(int red, int green, int blue) {
  // The lead keeps yellow and purple, which noise would scatter, with the reds.
  constexpr int lead = 40;
  if (std::max(green, blue) < red + lead) return otherHue;
  return green >= blue ? greenHue : blueHue;
}

/// Places the markers, with a note if they come from the picture's colours.
Result<void> addPuzzle(DetailedReading& reading, const Found& found, const Marks& marks,
                       const ReadOptions& options) {
  const Rules rules = options.rules.value_or(Rules::maze);
  Puzzle puzzle{rules, found.board, ruleSetOf(rules).defaultLimit};
  CORNICE_NEED(checkSize(rules, puzzle.board.width(), puzzle.board.height()));
  if (marks.start && !options.start && !options.goal) {
    addNote(reading, say(tookColouredMarks, *marks.start, *marks.goal));
  }
  CORNICE_NEED(placeMarkers(puzzle.board, marks, options, reading));
  CORNICE_NEED(checkPuzzle(puzzle));
  reading.puzzles.push_back(std::move(puzzle));
  return {};
}

/// The board of another reading, if its markers are all found and its goal can be reached.
std::optional<Board> soundBoard(const Found& found, const Marks& marks, ReadOptions options) {
  DetailedReading reading;
  options.preview = false;
  if (!addPuzzle(reading, found, marks, options) || isCutOff(reading.puzzles[0])) return {};
  return std::move(reading.puzzles[0].board);
}

/// For a goal that is cut off, names a reading in which it is not.
std::optional<Message> noteOnCutOff(const Picture& picture, const Found& found, Tone walls,
                                    const ReadOptions& options) {
  if (const auto board = soundBoard(found, {}, options)) {
    return say(cutOffUnlessGaps, board->start, board->goal);
  }
  if (!options.wall.empty() || !options.open.empty()) return std::nullopt;
  const auto mask = maskOf(picture, other(walls));
  const auto swapped = mask ? findGrid(*mask) : std::nullopt;
  if (!swapped || !soundBoard(*swapped, colouredMarks(picture, *swapped), options)) return {};
  return say(cutOffUnlessTone, describe(other(walls)));
}

Result<void> readMapInto(DetailedReading& reading, const Picture& picture,
                         const ReadOptions& options) {
  CORNICE_NEED(checkSize(options.rules.value_or(Rules::maze), picture.width, picture.height));
  CORNICE_TRY(found, readPixels(picture, options, reading));
  return addPuzzle(reading, found, colouredMarks(picture, found), options);
}

/// Gives the reading its symbols, even if it then fails.
Result<void> readInto(Preview& seen, const Picture& picture, const ReadOptions& options) {
  DetailedReading& reading = seen.reading;
  const Result<Tone> chosen = wallToneIn(options);
  reading.symbols = symbolsOf({}, chosen.value_or(Tone::dark));
  CORNICE_NEED(checkPictureSize(picture.width, picture.height));
  if (std::ssize(picture.greys) != std::int64_t{picture.width} * picture.height ||
      std::max(picture.chromas.size(), picture.hues.size()) > picture.greys.size()) {
    return failure(pixelCountMismatch);
  }
  if (options.format == pixelsFormat) return readMapInto(reading, picture, options);
  if (!chosen) return std::unexpected(chosen.error());
  auto mask = maskOf(picture, *chosen);
  if (!mask) return failure(noTones, say(pictureNeeds));
  Picture retouched;
  auto found = findMaze(picture, options.wall.empty() && options.open.empty(), retouched, *mask);
  if (!found) return failure(noGrid, describe(*chosen), say(pictureNeeds));

  seen.gridLines = found->grid.lines;
  reading.symbols = symbolsOf(found->board, mask->wallTone);
  const Marks marks = colouredMarks(picture, *found);
  addNotesOn(*found, *mask, marks, reading);
  CORNICE_NEED(addPuzzle(reading, *found, marks, options));
  if (!reading.unplaced.empty() || !isCutOff(reading.puzzles[0])) return {};
  if (auto note = noteOnCutOff(picture, *found, mask->wallTone, options)) {
    addNote(reading, std::move(*note));
  }
  return {};
}

}  // namespace
}  // namespace picture

void Picture::addPixels(std::span<const std::uint8_t> rgba) {
  std::size_t at = greys.size();
  greys.resize(at + rgba.size() / 4);
  chromas.resize(greys.size());
  hues.resize(greys.size());
  for (; at < greys.size(); ++at, rgba = rgba.subspan(4)) {
    // The weights of Rec. 601, in 256ths.
    const int ink = 255 - (77 * rgba[0] + 150 * rgba[1] + 29 * rgba[2]) / 256;
    const auto [least, most] = std::minmax({rgba[0], rgba[1], rgba[2]});
    greys[at] = static_cast<std::uint8_t>(255 - ink * rgba[3] / 255);
    chromas[at] = static_cast<std::uint8_t>((most - least) * rgba[3] / 255);
    if (chromas[at] >= leastColourChroma) hues[at] = picture::hueOf(rgba[0], rgba[1], rgba[2]);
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
  Preview seen;
  CORNICE_NEED(picture::readInto(seen, picture, options));
  return std::move(seen.reading);
}

Preview preview(const Picture& picture, ReadOptions options) {
  static constexpr Source source{
      .name = "picture", .title = picture::formatPicture, .reader = nullptr, .guessed = true};
  static constexpr Source pixels{
      .name = pixelsFormat, .title = picture::formatPixels, .reader = nullptr, .guessed = true};
  options.preview = true;
  Preview found{.source = options.format == pixelsFormat ? &pixels : &source,
                .plausible = {&source, &pixels}};
  if (auto read = picture::readInto(found, picture, options); !read) {
    found.problem = read.error();
  }
  return found;
}

}  // namespace cornice
