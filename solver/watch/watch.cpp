#include "watch/watch.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>
#include <utility>

#include "board/squares.hpp"
#include "watch/layouts.hpp"
#include "watch/sweeps.hpp"

namespace cornice::watch {

Watched watchRun(const Puzzle& puzzle, const Log& log, const std::optional<Layout>& chosen) {
  const Board& board = puzzle.board;
  const std::vector<bool> swept = sweepsIn(log, areaOf(board));
  Watched watched{.tables = layoutsOf(board, log, swept)};

  // A table of distances shows most; then whichever is written most, or else read most.
  std::map<int, std::tuple<bool, int, int>> interest;
  for (std::size_t at = 0; at < log.size(); ++at) {
    auto& [distances, writes, reads] = interest[log[at].table];
    if (!swept[at]) ++(log[at].writes ? writes : reads);
  }
  for (const Layout& layout : watched.tables) {
    std::get<bool>(interest[layout.table]) = asDistances(puzzle, log, swept, layout).has_value();
  }
  std::ranges::stable_sort(watched.tables, std::greater{},
                           [&](const Layout& layout) { return interest[layout.table]; });
  const bool isOverruled = chosen && std::ranges::count(watched.tables, *chosen) == 0;
  if (chosen) {
    std::erase_if(watched.tables,
                  [&](const Layout& other) { return other.table == chosen->table; });
    watched.tables.insert(watched.tables.begin(), *chosen);
  }
  if (watched.tables.empty()) return watched;

  std::map<int, bool> isSweeping;
  for (std::size_t at = 0; at < log.size(); ++at) {
    const Access& access = log[at];
    const auto layout = std::ranges::find(watched.tables, access.table, &Layout::table);
    int square = Watched::unshown;
    if (layout != watched.tables.end() && !swept[at] && board.contains(layout->squareOf(access))) {
      square = indexOf(board, layout->squareOf(access));
    }
    if (access.writes && !std::exchange(isSweeping[access.table], swept[at]) && swept[at]) {
      square = Watched::resets;
    }
    watched.squares.push_back(square);
  }
  // Under a layout that the run does not bear out, a mark on a wall speaks against the layout.
  for (std::size_t at = 0; isOverruled && at < log.size(); ++at) {
    const bool marks = log[at].writes && log[at].table == chosen->table && !swept[at];
    if (marks && !board.isOpen(chosen->squareOf(log[at]))) return watched;
  }
  if (const auto table = asDistances(puzzle, log, swept, watched.tables.front())) {
    watched.wrong = table->wrong;
  }
  return watched;
}

}  // namespace cornice::watch
