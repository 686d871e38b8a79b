#include "formats/sources.hpp"

#include <array>

#include "formats/foreign/readers.hpp"
#include "formats/judge/input.hpp"
#include "formats/link/link.hpp"
#include "formats/settings.hpp"
#include "formats/text.hpp"
#include "support/phrase.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(formatText, "format-text", "Cornice text");
CORNICE_PHRASE(formatSized, "format-sized", "A grid among other text");
CORNICE_PHRASE(formatMatrix, "format-matrix", "Matrix");
CORNICE_PHRASE(formatMazeJudge, "format-maze-judge", "Maze judge input");
CORNICE_PHRASE(formatCurlingJudge, "format-curling-judge", "Curling judge input");
CORNICE_PHRASE(formatLink, "format-link", "Link");
CORNICE_PHRASE(formatMovingai, "format-movingai", "Moving AI map");
CORNICE_PHRASE(formatArray, "format-array", "Array");
CORNICE_PHRASE(formatCells, "format-cells", "Walls between cells");
CORNICE_PHRASE(formatSpaced, "format-spaced", "Drawing with a space between squares");
CORNICE_PHRASE(formatDoubled, "format-doubled", "Drawing with two characters a square");
CORNICE_PHRASE(formatDrawing, "format-drawing", "Drawing");
CORNICE_PHRASE(unknownInputFormat, "unknown-input-format", "unknown format: expected {choices}");

using enum Source::Kind;

constexpr std::array table{
    Source{"text", formatText, &textReader, false},
    Source{"sized", formatSized, nullptr, true, search},
    Source{"matrix", formatMatrix, &matrixReader, true, division},
    Source{"maze-judge", formatMazeJudge, &mazeJudgeReader, false},
    Source{"curling-judge", formatCurlingJudge, &curlingJudgeReader, false},
    Source{"link", formatLink, &linkReader, false},
    Source{"movingai", formatMovingai, &movingAiReader, true},
    Source{"array", formatArray, &arrayReader, true, division},
    Source{"cells", formatCells, &cellsReader, true, division},
    Source{"spaced", formatSpaced, &spacedReader, true, division},
    Source{"doubled", formatDoubled, &doubledReader, true, division},
    Source{"drawing", formatDrawing, &drawingReader, true, division},
};

}  // namespace

std::span<const Source> sources() { return table; }

std::string sourceChoices() { return choicesOf(table, &Source::name); }

Result<const Source*> parseSource(std::string_view name) {
  for (const Source& source : table) {
    if (source.name == name) return &source;
  }
  return failure(unknownInputFormat, sourceChoices());
}

}  // namespace cornice
