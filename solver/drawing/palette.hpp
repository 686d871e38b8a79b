#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace cornice::drawing {

enum class Ink : std::uint8_t {
  field,
  furrow,
  hedge,
  hedgeShade,
  left,
  right,
  shortest,
  wave,
  marker,
  onMarker,
  ice,
  iceLine,
  block,
  blockShade,
  brokenBlock,
  house,
  arrow,
  granite,
  rim,
  rock,
  rockShade,
  rockFace,
};

struct Colour {
  /// The page makes a CSS variable of this name.
  std::string_view name;
  std::string_view light;
  std::string_view dark;
};

/// In the order of `Ink`. Exported pictures are light in either theme.
inline constexpr std::array palette{
    Colour{"field", "#fbf1d3", "#27261d"},        Colour{"furrow", "#efe2ba", "#333225"},
    Colour{"hedge", "#63a05c", "#42794a"},        Colour{"hedge-shade", "#3c7343", "#25492d"},
    Colour{"left", "#d9480f", "#ffa057"},         Colour{"right", "#1668c7", "#6db9ff"},
    Colour{"shortest", "#35244d", "#faf5e6"},     Colour{"wave", "#8f6bdc", "#a585f0"},
    Colour{"marker", "#35244d", "#faf5e6"},       Colour{"on-marker", "#fffefb", "#1b1f1c"},
    Colour{"ice", "#f0f9ff", "#15232f"},          Colour{"ice-line", "#cfe4f2", "#24394a"},
    Colour{"block", "#5f84a3", "#7299b9"},        Colour{"block-shade", "#3d5b76", "#3f5d77"},
    Colour{"broken-block", "#d9e6f0", "#243645"}, Colour{"house", "#2b7bd3", "#5aa9f7"},
    Colour{"throw", "#d12f3f", "#ff7b85"},        Colour{"granite", "#9aa3ab", "#b9c1c8"},
    Colour{"rim", "#75675a", "#8c7f71"},          Colour{"rock", "#8d8073", "#8c7f71"},
    Colour{"rock-shade", "#5c5146", "#51483f"},   Colour{"rock-face", "#b0a599", "#ada194"},
};
static_assert(palette.size() == static_cast<std::size_t>(Ink::rockFace) + 1);

constexpr const Colour& colourOf(Ink ink) { return palette[static_cast<std::size_t>(ink)]; }

}  // namespace cornice::drawing
