// Every board's outline comes before any board's walls, so that a pack past the limits is refused
// before it is unpacked. The boards of a pack tend to be alike, and each leans on those before it.

#include "formats/link/pack.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "board/limits.hpp"
#include "formats/link/specials.hpp"
#include "formats/link/walls.hpp"
#include "formats/title.hpp"
#include "rules/checks.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(packTooManyBoards, "pack-too-many-boards",
               "the pack is past the limit of {most} boards for one link");
CORNICE_PHRASE(packTooLarge, "pack-too-large",
               "the pack is past the limit of {most} squares in all for one link");

/// Without a bound, a few bits a board could stand for hundreds of bytes.
constexpr std::size_t mostSharedBytes = 62;

/// One way to code a board's walls.
struct Coding {
  WallModel model;
  /// The tallies start from what the earlier boards under the same rules have taught.
  bool taught;
};

/// Links store the position here.
constexpr std::array codings{Coding{WallModel::density, false}, Coding{WallModel::neighbours, true},
                             Coding{WallModel::neighbours, false}};

/// What the boards so far have shown of each rule set's walls.
class CodingHistory {
 public:
  Tallies talliesFor(Coding coding, Rules rules) { return coding.taught ? of(rules) : Tallies{}; }

  void add(const Puzzle& puzzle) { learnWalls(of(puzzle.rules), puzzle.board); }

 private:
  Tallies& of(Rules rules) {
    const auto at = static_cast<std::size_t>(rules);
    if (at >= byRules_.size()) byRules_.resize(at + 1);
    return byRules_[at];
  }

  std::vector<Tallies> byRules_;
};

Result<void> checkBoardCount(std::size_t boards) {
  if (boards > maxPackBoards) return failure(packTooManyBoards, maxPackBoards);
  return {};
}

Result<void> checkSquareCount(std::int64_t squares) {
  if (squares > maxPackSquares) return failure(packTooLarge, maxPackSquares);
  return {};
}

void putOutline(RangeEncoder& encoder, const Puzzle& puzzle, const Puzzle* last) {
  const bool sameRules = last && last->rules == puzzle.rules && last->maxThrows == puzzle.maxThrows;
  if (last) encoder.put(sameRules);
  if (!sameRules) putRules(encoder, puzzle);

  const Board& board = puzzle.board;
  const bool sameSize =
      last && last->board.width() == board.width() && last->board.height() == board.height();
  if (last) encoder.put(sameSize);
  if (!sameSize) putSize(encoder, board);

  const std::string_view name = puzzle.name;
  int shared = 0;
  if (last) {
    const std::string_view opening = name.substr(0, mostSharedBytes);
    shared = static_cast<int>(std::ranges::mismatch(opening, last->name).in1 - opening.begin());
    putNumber(encoder, shared);
  }
  putText(encoder, name.substr(shared));
}

Result<Outline> takeOutline(RangeDecoder& decoder, const Outline* last) {
  Outline outline = last ? *last : Outline{};
  if (!last || !decoder.take()) {
    CORNICE_NEED(takeRules(decoder, outline.puzzle));
  }
  if (!last || !decoder.take()) takeSize(decoder, outline);

  std::string& name = outline.puzzle.name;
  const std::size_t shared = last ? takeNumber(decoder) : 0;
  if (shared > std::min(name.size(), mostSharedBytes)) return damagedLink();
  name.resize(shared);
  name += takeText(decoder);
  CORNICE_NEED(checkOutline(decoder, outline));
  return outline;
}

/// What version 3 adds to an outline.
void putSettings(RangeEncoder& encoder, const Puzzle& puzzle) {
  putNumber(encoder, static_cast<int>(puzzle.diagonals));
  putText(encoder, puzzle.note);
}

Result<void> takeSettings(RangeDecoder& decoder, Puzzle& puzzle) {
  const int diagonals = takeNumber(decoder);
  puzzle.note = takeText(decoder);
  if (decoder.ranOut() || diagonals > static_cast<int>(Diagonals::octile)) return damagedLink();
  puzzle.diagonals = static_cast<Diagonals>(diagonals);
  return checkNote(puzzle.note);
}

/// The position of the coding that takes the fewest bytes, or of the first of those.
int shortestCoding(const Puzzle& puzzle, CodingHistory& history) {
  int shortest = 0;
  std::size_t fewest = std::numeric_limits<std::size_t>::max();
  for (int at = 0; at < codings.size(); ++at) {
    RangeEncoder trial;
    putWalls(trial, codings[at].model, puzzle.board, history.talliesFor(codings[at], puzzle.rules));
    if (const std::size_t bytes = std::move(trial).finish().size(); bytes < fewest) {
      fewest = bytes;
      shortest = at;
    }
  }
  return shortest;
}

struct PackHeader {
  bool play = false;
  std::string title{};
  std::vector<Outline> outlines{};
  int squares = 0;
};

Result<PackHeader> takePackHeader(RangeDecoder& decoder, PackVersion version) {
  PackHeader header{.play = decoder.take()};
  header.title = takeText(decoder);
  const std::size_t boards = takeNumber(decoder) + 1;
  if (decoder.ranOut()) return damagedLink();
  CORNICE_NEED(checkTitle(header.title));
  CORNICE_NEED(checkBoardCount(boards));
  std::vector<Outline>& outlines = header.outlines;
  while (outlines.size() < boards) {
    CORNICE_TRY(outline, takeOutline(decoder, outlines.empty() ? nullptr : &outlines.back()));
    if (version == PackVersion::three) {
      CORNICE_NEED(takeSettings(decoder, outline.puzzle));
    }
    header.squares += outline.width * outline.height;
    CORNICE_NEED(checkSquareCount(header.squares));
    outlines.push_back(std::move(outline));
  }
  return header;
}

}  // namespace

Result<void> checkPack(std::span<const Puzzle> puzzles) {
  CORNICE_NEED(checkBoardCount(puzzles.size()));
  std::int64_t squares = 0;
  for (const Puzzle& puzzle : puzzles) squares += puzzle.board.width() * puzzle.board.height();
  return checkSquareCount(squares);
}

std::string writePackPayload(std::span<const Puzzle> puzzles, std::string_view title, bool play,
                             PackVersion version) {
  RangeEncoder encoder;
  encoder.put(play);
  putText(encoder, title);
  putNumber(encoder, static_cast<int>(puzzles.size()) - 1);
  for (const Puzzle* last = nullptr; const Puzzle& puzzle : puzzles) {
    putOutline(encoder, puzzle, std::exchange(last, &puzzle));
    if (version == PackVersion::three) putSettings(encoder, puzzle);
  }
  CodingHistory history;
  for (const Puzzle& puzzle : puzzles) {
    putMarkers(encoder, puzzle.board);
    const int chosen = shortestCoding(puzzle, history);
    putNumber(encoder, chosen);
    putWalls(encoder, codings[chosen].model, puzzle.board,
             history.talliesFor(codings[chosen], puzzle.rules));
    if (version == PackVersion::three) putSpecials(encoder, puzzle.board);
    history.add(puzzle);
  }
  return std::move(encoder).finish();
}

Result<Reading> readPackPayload(std::string_view bytes, PackVersion version) {
  RangeDecoder decoder(bytes);
  CORNICE_TRY(header, takePackHeader(decoder, version));
  Reading reading{.play = header.play, .title = std::move(header.title)};
  CodingHistory history;
  for (const Outline& outline : header.outlines) {
    Puzzle& puzzle = reading.puzzles.emplace_back(outline.puzzle);
    puzzle.board = takeMarkers(decoder, outline);
    const int chosen = takeNumber(decoder);
    if (decoder.ranOut() || chosen >= codings.size()) return damagedLink();
    takeWalls(decoder, codings[chosen].model, puzzle.board,
              history.talliesFor(codings[chosen], puzzle.rules));
    if (version == PackVersion::three) takeSpecials(decoder, puzzle.board);
    history.add(puzzle);
  }
  if (!decoder.finished()) return damagedLink();
  CORNICE_NEED(checkPuzzles(reading.puzzles));
  return reading;
}

Result<Extent> measurePackPayload(std::string_view bytes, PackVersion version) {
  RangeDecoder decoder(bytes);
  CORNICE_TRY(header, takePackHeader(decoder, version));
  return Extent{static_cast<int>(header.outlines.size()), header.squares};
}

}  // namespace cornice
