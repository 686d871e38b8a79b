#include <algorithm>
#include <cstdint>
#include <utility>

#include "cornice.hpp"
#include "formats/judge/input.hpp"
#include "formats/link/embedded.hpp"
#include "formats/link/link.hpp"
#include "formats/losses.hpp"
#include "formats/svg/svg.hpp"
#include "formats/text.hpp"
#include "formats/title.hpp"
#include "formats/written.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(nothingToWrite, "nothing-to-write", "there is no puzzle to write");
CORNICE_PHRASE(unknownFormat, "unknown-format", "unknown format");
CORNICE_PHRASE(svgLacksRouteOfBoard, "svg-lacks-route-of-board",
               "The picture lacks the best route of board {board}: the search for it is too long.");
CORNICE_PHRASE(svgLacksRoute, "svg-lacks-route",
               "The picture lacks the best route: the search for it is too long.");
CORNICE_PHRASE(svgLosesPuzzles, "svg-loses-puzzles", "The picture does not read back: {problem}.");
CORNICE_PHRASE(judgeLosesTitle, "judge-loses-title", "Judge input does not keep the title.");
CORNICE_PHRASE(linksLoseTitle, "links-lose-title",
               "A link for each board does not keep the title.");

/// A clock would make a picture depend on the machine.
constexpr std::uint64_t mostPositionsForPicture = 1'000'000;

Result<Written> writeLinks(std::span<const Puzzle> puzzles, const WriteOptions& options) {
  if (options.pack || puzzles.size() == 1) {
    CORNICE_TRY(link, writePackLink(puzzles, options));
    return Written{std::move(link) + '\n'};
  }
  Written written;
  for (const Puzzle& puzzle : puzzles) written.text += writeLink(puzzle, options) + '\n';
  if (!options.title.empty()) written.losses.push_back(say(linksLoseTitle));
  return written;
}

ShownRoutes everyRouteOf(const Puzzle& puzzle) {
  const Effort effort{
      .keepGoing = [](const Progress& done) { return done.positions < mostPositionsForPicture; }};
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  ShownRoutes routes;
  for (const RouteKind kind : rules.routes) {
    routes.push_back({kind, rules.findRoute(puzzle, kind, effort)});
  }
  return routes;
}

Written solveAndDraw(std::span<const Puzzle> puzzles, const WriteOptions& options) {
  Written written;
  std::vector<ShownRoutes> routes(puzzles.size());
  const auto stopped = [](const ShownRoute& shown) {
    return shown.route.outcome == Outcome::stopped;
  };
  for (std::size_t index = 0; options.routes && index < puzzles.size(); ++index) {
    routes[index] = everyRouteOf(puzzles[index]);
    if (std::ranges::none_of(routes[index], stopped)) continue;
    written.losses.push_back(puzzles.size() > 1 ? say(svgLacksRouteOfBoard, index + 1)
                                                : say(svgLacksRoute));
  }
  written.text = writeSvg(puzzles, routes);
  if (const auto link =
          writePackLink(puzzles, {.base = "", .play = options.play, .title = options.title})) {
    embedInSvg(written.text, *link);
  } else {
    written.losses.push_back(say(svgLosesPuzzles, link.error().reason));
  }
  return written;
}

}  // namespace

Result<Written> writeWithLosses(std::span<const Puzzle> puzzles, Format format,
                                const WriteOptions& options) {
  if (puzzles.empty()) return failure(nothingToWrite);
  CORNICE_NEED(checkPuzzles(puzzles));
  CORNICE_NEED(checkTitle(options.title));
  switch (format) {
    case Format::judge: {
      CORNICE_TRY(text, writeJudgeInput(puzzles));
      Written written{std::move(text), lossesOf(puzzles, format)};
      if (!options.title.empty()) written.losses.push_back(say(judgeLosesTitle));
      return written;
    }
    case Format::text: return Written{writeText(puzzles, options)};
    case Format::link: return writeLinks(puzzles, options);
    case Format::svg: return solveAndDraw(puzzles, options);
  }
  return failure(unknownFormat);
}

Result<std::string> write(std::span<const Puzzle> puzzles, Format format,
                          const WriteOptions& options) {
  CORNICE_TRY(written, writeWithLosses(puzzles, format, options));
  return std::move(written.text);
}

}  // namespace cornice
