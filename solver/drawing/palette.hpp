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
  land,
  landLine,
  crag,
  cragShade,
  rough2,
  rough3,
  rough4,
  rough5,
  rough6,
  rough7,
  rough8,
  rough9,
  sign,
  pair1,
  pair2,
  pair3,
  pair4,
  gem,
  gemFace,
  ignored,
  paper,
  pencil,
  print,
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
    Colour{"land", "#f1f6e1", "#222b22"},         Colour{"land-line", "#dfe6c8", "#2e382c"},
    Colour{"crag", "#66707c", "#8791a0"},         Colour{"crag-shade", "#414953", "#4b535e"},
    Colour{"rough-2", "#e6e6b8", "#35402b"},      Colour{"rough-3", "#ded8a8", "#40452c"},
    Colour{"rough-4", "#d7ca98", "#4c4a2e"},      Colour{"rough-5", "#cfbc88", "#574f2f"},
    Colour{"rough-6", "#c7ae78", "#625330"},      Colour{"rough-7", "#bfa068", "#6d5831"},
    Colour{"rough-8", "#b89258", "#795d33"},      Colour{"rough-9", "#b08448", "#846234"},
    Colour{"sign", "#56616e", "#b4bfcc"},         Colour{"pair-1", "#b96a00", "#ffb84d"},
    Colour{"pair-2", "#1668c7", "#6db9ff"},       Colour{"pair-3", "#b5307f", "#ff8fcf"},
    Colour{"pair-4", "#1d7f4b", "#62d394"},       Colour{"gem", "#0b8ca6", "#3fc6e0"},
    Colour{"gem-face", "#8fe3f2", "#c4f3fb"},     Colour{"ignored", "#cfcabb", "#4a4d4c"},
    Colour{"paper", "#ffffff", "#ffffff"},        Colour{"pencil", "#c4c4c4", "#c4c4c4"},
    Colour{"print", "#000000", "#000000"},
};
static_assert(palette.size() == static_cast<std::size_t>(Ink::print) + 1);

constexpr const Colour& colourOf(Ink ink) { return palette[static_cast<std::size_t>(ink)]; }

}  // namespace cornice::drawing
