#include "formats/picture/pixels.hpp"

#include <algorithm>
#include <array>

#include "board/squares.hpp"
#include "formats/notes.hpp"
#include "support/phrase.hpp"

namespace cornice::picture {
namespace {

CORNICE_PHRASE(badShades, "bad-shades",
               "in a map of pixels, dark, grey and light can each only be wall or open");
CORNICE_PHRASE(tookGreyPixels, "took-grey-pixels",
               "Took {count} light grey {count|pixel|pixels} for open ground.");

/// A robot's map is grey where it has not looked.
enum Shade : std::uint8_t { darkShade, greyShade, lightShade };
constexpr std::array<std::string_view, 3> shadeNames{"dark", "grey", "light"};

/// Of the contrast. What is nearer than this to the lightest pixel is light, and not grey.
constexpr Share lightSpread{1, 8};

/// In reading order. Where most dark pixels have no colour, those that have are marks, and light.
std::vector<Shade> shadesOf(const Picture& picture) {
  const auto [least, most] = std::ranges::minmax(picture.greys);
  const bool flat = most - least < leastContrast;
  const int darkest = flat ? 0 : least;
  const int lightest = flat ? 255 : most;
  const int firstLight = flat ? 0 : lightest - lightSpread.of(lightest - darkest);

  std::vector<Shade> shades;
  shades.reserve(picture.greys.size());
  for (const int grey : picture.greys) {
    const bool dark = 2 * grey < darkest + lightest;
    shades.push_back(dark ? darkShade : grey < firstLight ? greyShade : lightShade);
  }
  const auto isColoured = [&](std::size_t at) { return picture.chromas[at] >= leastColourChroma; };
  int greyLead = 0;
  for (std::size_t at = 0; at < picture.chromas.size(); ++at) {
    if (shades[at] == darkShade) greyLead += isColoured(at) ? -1 : 1;
  }
  for (std::size_t at = 0; at < picture.chromas.size() && greyLead > 0; ++at) {
    if (isColoured(at)) shades[at] = lightShade;
  }
  return shades;
}

/// Whether the text names shades, and nothing else.
bool listsShades(std::string text) {
  for (const std::string_view name : shadeNames) {
    if (const std::size_t at = text.find(name); at != std::string::npos)
      text.erase(at, name.size());
  }
  return text.find_first_not_of(", ") == std::string::npos;
}

/// Of dark and light, the one that is not named is the opposite of the other.
std::array<bool, shadeNames.size()> wallShades(const ReadOptions& options) {
  const auto says = [&](Shade shade) {
    return int{options.wall.contains(shadeNames[shade])} -
           int{options.open.contains(shadeNames[shade])};
  };
  const bool dark = says(darkShade) != 0 ? says(darkShade) > 0 : says(lightShade) <= 0;
  const bool light = says(lightShade) != 0 ? says(lightShade) > 0 : !dark;
  return {dark, says(greyShade) > 0, light};
}

}  // namespace

Result<Found> readPixels(const Picture& picture, const ReadOptions& options,
                         DetailedReading& reading) {
  const std::vector<Shade> shades = shadesOf(picture);
  const auto isWall = wallShades(options);
  reading.symbols.clear();
  for (const Shade shade : {darkShade, greyShade, lightShade}) {
    const auto count = static_cast<int>(std::ranges::count(shades, shade));
    if (shade == greyShade && count == 0) continue;
    reading.symbols.push_back(
        {std::string(shadeNames[shade]), isWall[shade] ? Meaning::wall : Meaning::open, count});
    const bool assumed = shade == greyShade && !isWall[shade] && !options.open.contains("grey");
    if (assumed && !options.preview) addNote(reading, say(tookGreyPixels, count));
  }
  if (!listsShades(options.wall) || !listsShades(options.open) || !options.legend.empty()) {
    return failure(badShades);
  }

  Found found{pixelGrid({Span{0, picture.width}, Span{0, picture.height}}),
              Board(picture.width, picture.height)};
  for (const Square square : squaresOf(found.board)) {
    if (isWall[shades[indexOf(found.board, square)]]) found.board.setWall(square);
  }
  return found;
}

}  // namespace cornice::picture
