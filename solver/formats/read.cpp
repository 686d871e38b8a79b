#include <array>
#include <utility>

#include "board/limits.hpp"
#include "board/names.hpp"
#include "cornice.hpp"
#include "formats/judge_input.hpp"
#include "formats/link.hpp"
#include "formats/reader.hpp"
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

/// The first to recognise an input reads it, so the more particular ones come first.
constexpr std::array readers{&textReader, &mazeJudgeReader, &curlingJudgeReader, &linkReader};

/// The text without the marks that editors put around it.
Result<std::string_view> contentOf(std::string_view input) {
  if (input.size() > maxInputBytes) {
    return failure("the input is past the limit of ", maxInputBytes >> 20, " MiB");
  }
  if (input.starts_with("\xff\xfe") || input.starts_with("\xfe\xff")) {
    return failure("the input is UTF-16; save it as UTF-8");
  }
  constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
  constexpr char controlZ = '\x1a';
  if (input.starts_with(byteOrderMark)) input.remove_prefix(byteOrderMark.size());
  if (input.ends_with(controlZ)) input.remove_suffix(1);
  return input;
}

Result<const Reader*> recognise(const Lines& lines) {
  if (lines.atEnd()) return failure("the input is empty");
  for (const Reader* reader : readers) {
    if (reader->recognises(lines)) return reader;
  }
  return lines.peek().failureAt(lines.peek().text,
                                "not a known format: expected the number of mazes, a board's width "
                                "and height, \"cornice 1\" or a link");
}

void applyOptions(Puzzle& puzzle, const ReadOptions& options) {
  if (options.rules && options.rules != puzzle.rules) {
    puzzle.rules = *options.rules;
    const std::optional<int> usual = traits(puzzle.rules).defaultLimit;
    if (!usual || !puzzle.maxThrows) puzzle.maxThrows = usual;
  }
  puzzle.board.start = options.start.value_or(puzzle.board.start);
  puzzle.board.goal = options.goal.value_or(puzzle.board.goal);
}

}  // namespace

Result<Reading> read(std::string_view input, const ReadOptions& options) {
  const auto content = contentOf(input);
  if (!content) return std::unexpected(content.error());
  const Lines lines(*content);
  const auto reader = recognise(lines);
  if (!reader) return std::unexpected(reader.error());

  Reading reading;
  if (auto done = (*reader)->read(lines, options, reading); !done) {
    done.error().board = static_cast<int>(reading.puzzles.size()) + 1;
    return std::unexpected(std::move(done.error()));
  }
  if (reading.puzzles.empty()) return failure("the input has no boards");
  for (Puzzle& puzzle : reading.puzzles) applyOptions(puzzle, options);
  return checkPuzzles(reading.puzzles).transform([&] { return std::move(reading); });
}

}  // namespace cornice
