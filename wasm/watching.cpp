// A program's accesses to its tables, placed on the board.

#include "expose.hpp"
#include "watch/watch.hpp"

namespace cornice::js {

using watch::Watched;
using watch::WrongWrite;

struct WatchOptions {
  std::optional<watch::Layout> layout{};
};

namespace {

/// `numbers` has the fields of each access in turn. A long run has tens of thousands.
Watched watchAccesses(const Puzzle& puzzle, const std::vector<int>& numbers,
                      const WatchOptions& options) {
  constexpr std::size_t fields = 8;
  watch::Log log;
  for (std::size_t at = 0; at + fields <= numbers.size(); at += fields) {
    const int* n = &numbers[at];
    log.push_back({n[0], n[1], n[2] != 0, n[3], {n[4], n[5], n[6]}, n[7]});
  }
  return watchRun(puzzle, log, options.layout);
}

}  // namespace

template <>
constexpr auto shape<watch::Layout> = record<watch::Layout>(
    "TableLayout", field("table", &watch::Layout::table), field("row", &watch::Layout::row),
    field("column", &watch::Layout::column), field("rowOrigin", &watch::Layout::rowOrigin),
    field("columnOrigin", &watch::Layout::columnOrigin));

template <>
constexpr auto shape<WatchOptions> =
    options<WatchOptions>("WatchOptions", optionalField("layout", &WatchOptions::layout));

template <>
constexpr auto shape<WrongWrite> = record<WrongWrite>(
    "WrongWrite", field("access", &WrongWrite::access), field("right", &WrongWrite::right),
    field("countsStart", &WrongWrite::countsStart));

template <>
constexpr auto shape<Watched> =
    record<Watched>("Watched", field("tables", &Watched::tables),
                    field("squares", &Watched::squares), field("wrong", &Watched::wrong),
                    field("resets", [](const Watched&) { return int{Watched::resets}; }));

EMSCRIPTEN_BINDINGS(watching) { expose<watchAccesses>("watch(puzzle, accesses, options?)"); }

}  // namespace cornice::js
