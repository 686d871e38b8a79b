#include "rule_sets/curling/pruning/may_rest.hpp"

#include "rule_sets/curling/pruning/reachability.hpp"

namespace cornice::curling {

std::vector<std::uint8_t> mayRest(const Board& board) {
  // The page asks after every edit. Cutting the closer look short only leaves more squares in.
  constexpr int mostPositions = 30'000;
  const Effort brief{
      .keepGoing = [](const Progress& progress) { return progress.positions < mostPositions; }};
  Meter meter(brief);
  Reachability reachability(board, meter);
  const Tiles rests = reachability.restsFrom(board.start);

  std::vector<std::uint8_t> squares;
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.width(); ++x) {
      squares.push_back(reachability.tiling().holds(rests.data(), {x, y}));
    }
  }
  return squares;
}

}  // namespace cornice::curling
