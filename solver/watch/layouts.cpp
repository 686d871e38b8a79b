// Under the right layout a search begins at the start, its marks keep off the walls, and what it
// reads tells walls from open squares. Each layout is scored by how far that holds.

#include "watch/layouts.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "board/squares.hpp"

namespace cornice::watch {
namespace {

/// Programs look past the edge, into a border of their own, but seldom write there.
constexpr int strayReadPenalty = 1;
constexpr int strayWritePenalty = 4;
/// One write at the start says more than a few elsewhere.
constexpr int startBonus = 6;
/// A table's own evidence counts this many times the program's, whose tables mostly agree.
constexpr int ownWeight = 2;
/// A table with less of its cells on the board is something else, such as a list of squares.
constexpr int leastPercentOnBoard = 40;

/// The first access to each cell of one table, of each kind.
struct Cells {
  int indices = 2;
  std::vector<Access> read{};
  std::vector<Access> written{};
  /// By a loop over the whole table.
  std::vector<Access> swept{};
};

std::map<int, Cells> cellsOf(const Log& log, const std::vector<bool>& swept) {
  std::map<int, Cells> tables;
  std::set<std::pair<std::array<int, 3>, std::array<int, 3>>> seen;
  for (std::size_t at = 0; at < log.size(); ++at) {
    const Access& access = log[at];
    const std::array kind{access.table, static_cast<int>(access.writes),
                          static_cast<int>(swept[at])};
    if (!seen.emplace(kind, access.index).second) continue;
    Cells& cells = tables[access.table];
    cells.indices = access.indices;
    (swept[at] ? cells.swept : access.writes ? cells.written : cells.read).push_back(access);
  }
  return tables;
}

/// The usual ones first, since they win a tie.
std::vector<Layout> candidatesFor(int indices) {
  std::vector<std::pair<int, int>> places{{0, 1}, {1, 0}};
  if (indices == 3) places.insert(places.end(), {{1, 2}, {2, 1}});
  std::vector<Layout> layouts;
  for (const auto& [row, column] : places) {
    for (const auto& [rowOrigin, columnOrigin] : {std::pair{0, 0}, {1, 1}, {1, 0}, {0, 1}}) {
      layouts.push_back({0, row, column, rowOrigin, columnOrigin});
    }
  }
  return layouts;
}

/// How well the cells' values part walls from open squares, less a penalty for each off the board.
int agreement(const Board& board, const std::vector<Access>& cells, const Layout& layout,
              int strayPenalty) {
  std::map<int, int> openLessWalls;
  int strays = 0;
  for (const Access& cell : cells) {
    const Square square = layout.squareOf(cell);
    if (board.contains(square)) {
      openLessWalls[cell.value] += board.isWall(square) ? -1 : 1;
    } else {
      ++strays;
    }
  }
  int score = -strays * strayPenalty;
  for (const auto& [value, surplus] : openLessWalls) score += std::abs(surplus);
  return score;
}

int scoreOf(const Board& board, const Cells& cells, const Layout& layout) {
  // Whatever their values, marks fall all on open squares or, where blocks break, all on walls.
  std::vector<Access> marks = cells.written;
  for (Access& mark : marks) mark.value = 0;
  const bool begins = !marks.empty() && layout.squareOf(marks.front()) == board.start;
  return 2 * agreement(board, marks, layout, strayWritePenalty) + (begins ? startBonus : 0) +
         agreement(board, cells.read, layout, strayReadPenalty) +
         agreement(board, cells.swept, layout, strayReadPenalty);
}

bool isShapedLike(const Board& board, const Cells& cells, const Layout& layout) {
  const std::vector<Access>& used = cells.written.empty() ? cells.read : cells.written;
  const auto on = std::ranges::count_if(
      used, [&](const Access& cell) { return board.contains(layout.squareOf(cell)); });
  return on > 0 && 100 * on >= leastPercentOnBoard * std::ssize(used);
}

/// Which way round a layout is, and its origins: what tables of two and of three indices share.
std::array<int, 3> habitOf(const Layout& layout) {
  return {static_cast<int>(layout.row < layout.column), layout.rowOrigin, layout.columnOrigin};
}

}  // namespace

std::vector<Layout> layoutsOf(const Board& board, const Log& log, const std::vector<bool>& swept) {
  const std::map<int, Cells> tables = cellsOf(log, swept);
  std::map<std::array<int, 3>, int> habits;
  for (const auto& [table, cells] : tables) {
    if (cells.indices != 2) continue;
    for (const Layout& layout : candidatesFor(2)) {
      habits[habitOf(layout)] += scoreOf(board, cells, layout);
    }
  }

  std::vector<Layout> layouts;
  for (const auto& [table, cells] : tables) {
    Layout best = std::ranges::max(candidatesFor(cells.indices), {}, [&](const Layout& layout) {
      return ownWeight * scoreOf(board, cells, layout) + habits[habitOf(layout)];
    });
    best.table = table;
    if (isShapedLike(board, cells, best)) layouts.push_back(best);
  }
  return layouts;
}

}  // namespace cornice::watch
