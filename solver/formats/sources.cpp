#include "formats/sources.hpp"

#include <array>

#include "formats/foreign/readers.hpp"
#include "formats/judge_input.hpp"
#include "formats/link/link.hpp"
#include "formats/settings.hpp"
#include "formats/text.hpp"

namespace cornice {
namespace {

constexpr std::array table{
    Source{"text", "Cornice text", &textReader, false},
    Source{"sized", "Size above a drawing or a matrix", &sizedReader, true},
    Source{"matrix", "Matrix", &matrixReader, true},
    Source{"maze-judge", "Maze judge input", &mazeJudgeReader, false},
    Source{"curling-judge", "Curling judge input", &curlingJudgeReader, false},
    Source{"link", "Link", &linkReader, false},
    Source{"movingai", "Moving AI map", &movingAiReader, true},
    Source{"array", "Array", &arrayReader, true},
    Source{"cells", "Walls between cells", &cellsReader, true},
    Source{"spaced", "Drawing with a space between squares", &spacedReader, true},
    Source{"doubled", "Drawing with two characters a square", &doubledReader, true},
    Source{"drawing", "Drawing", &drawingReader, true},
};

}  // namespace

std::span<const Source> sources() { return table; }

std::string sourceChoices() { return choicesOf(table, &Source::name); }

Result<const Source*> parseSource(std::string_view name) {
  for (const Source& source : table) {
    if (source.name == name) return &source;
  }
  return failure("unknown format: expected ", sourceChoices());
}

}  // namespace cornice
