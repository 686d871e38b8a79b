#include "formats/sources.hpp"

#include <array>
#include <utility>

#include "board/limits.hpp"
#include "formats/foreign/readers.hpp"
#include "formats/judge_input.hpp"
#include "formats/link/link.hpp"
#include "formats/text.hpp"

namespace cornice {
namespace {

bool recognisesLinks(Lines lines) { return looksLikeLink(lines.peek().text); }

Result<void> readLinks(Lines lines, const ReadOptions& /*options*/, Reading& reading) {
  // A short link can hold a huge board, so the input's limit applies to what the links unpack to.
  std::size_t squares = 0;
  while (!lines.atEnd()) {
    const Line line = lines.take();
    auto link = readLink(line.text);
    if (!link) return line.failureAt(line.text, link.error().cause);
    const Board& board = link->puzzles.front().board;
    squares += board.width() * board.height();
    if (squares > maxInputBytes) {
      return line.failureAt(line.text, "the links are past the limit of ", maxInputBytes,
                            " squares in all");
    }
    if (reading.puzzles.empty()) reading.play = link->play;
    reading.puzzles.push_back(std::move(link->puzzles.front()));
  }
  return {};
}

constexpr Reader linkReader{recognisesLinks, readLinks};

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

std::string sourceChoices() {
  std::string choices;
  for (const Source& source : table) choices += words(choices.empty() ? "" : "|", source.name);
  return choices;
}

Result<const Source*> parseSource(std::string_view name) {
  for (const Source& source : table) {
    if (source.name == name) return &source;
  }
  return failure("unknown format: expected ", sourceChoices());
}

}  // namespace cornice
