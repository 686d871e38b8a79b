#include "formats/svg/svg.hpp"

#include <utility>

#include "formats/svg/drawing.hpp"
#include "rules/registry.hpp"
#include "support/utf8.hpp"

namespace cornice {
namespace svg {
namespace {

/// A clock would make the picture depend on the machine.
constexpr std::uint64_t mostPositions = 1'000'000;
constexpr int margin = 20;
constexpr int lineHeight = 22;
constexpr int swatchWidth = 36;

Solution routesOf(const Puzzle& puzzle) {
  const auto keepGoing = [](const Progress& done) { return done.positions < mostPositions; };
  return ruleSetOf(puzzle.rules).solve(puzzle, {.keepGoing = keepGoing});
}

std::string_view unitOf(Rules rules) {
  return rules == Rules::maze ? "square" : rules == Rules::curling ? "throw" : "slide";
}

std::string answerOf(const Puzzle& puzzle, const Route& route) {
  switch (route.outcome) {
    case Outcome::solved: return counted(route.count, unitOf(puzzle.rules));
    case Outcome::impossible: return "no way to the goal";
    case Outcome::overLimit: return "no way within the limit";
    case Outcome::loops: return "circles for ever";
    case Outcome::stopped: break;
  }
  return words("at least ", route.atLeast, "; the search was stopped ",
               route.moves.empty() ? "with no route" : words("at a route of ", route.moves.size()));
}

/// "Curling, 6 x 6, at most 10 throws".
std::string summaryOf(const Puzzle& puzzle) {
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  std::string summary = words(rules.name, ", ", puzzle.board.width(), " × ", puzzle.board.height());
  summary.front() += 'A' - 'a';
  if (!rules.defaultLimit) return summary;
  return words(summary, ", ",
               puzzle.maxThrows ? "at most " + counted(*puzzle.maxThrows, "throw") : "no limit");
}

/// Stacks boards and lines of text, and grows to hold them.
class Sheet {
 public:
  void add(const Puzzle& puzzle, bool withRoutes) {
    const Solution solution = withRoutes ? routesOf(puzzle) : Solution{};
    addBoard(puzzle, solution);
    if (!puzzle.name.empty()) addText(puzzle.name, 0, 16, 700, colour::text);
    addText(summaryOf(puzzle), 0, 13, 400, colour::quiet);
    if (withRoutes) addAnswers(puzzle, solution);
    bottom_ += margin + lineHeight / 2;
  }

  std::string finish() && {
    const Point size{right_ + margin, bottom_};
    drawing_.text.insert(
        0, words("<svg xmlns='http://www.w3.org/2000/svg' width='", size.x * zoom_, "' height='",
                 std::int64_t{size.y} * zoom_, "' viewBox='0 0 ", size,
                 "' font-family='system-ui, sans-serif' stroke-linejoin='round'>\n<rect width='",
                 size.x, "' height='", size.y, "' fill='", colour::surface, "'/>\n"));
    drawing_.add("</svg>\n");
    return std::move(drawing_.text);
  }

 private:
  void addBoard(const Puzzle& puzzle, const Solution& solution) {
    const Board& board = puzzle.board;
    const Scale scale(board);
    const Point size{scale.pixels(board.width()), scale.pixels(board.height())};
    drawing_.add("<svg x='", margin, "' y='", bottom_, "' width='", size.x, "' height='", size.y,
                 "' viewBox='0 0 ", Point{board.width() * unit, board.height() * unit},
                 "' preserveAspectRatio='none' overflow='visible'>\n");
    if (puzzle.rules == Rules::maze) {
      drawMaze(drawing_, board, solution);
    } else {
      drawRink(drawing_, puzzle, solution.shortest.moves);
    }
    drawing_.add("</svg>\n");
    right_ = std::max(right_, margin + size.x);
    bottom_ += size.y + 6;
    zoom_ = std::max(zoom_, scale.side / scale.pixels(scale.side) + 1);
  }

  void addAnswers(const Puzzle& puzzle, const Solution& solution) {
    const auto addAnswer = [&](std::string_view title, const Pen& pen, const Route& route) {
      addText(words(title, ": ", answerOf(puzzle, route)), swatchWidth, 13, 400, colour::text);
      drawing_.takePen(pen, 3, true);
      drawing_.add("<path d='M", Point{margin + 2, bottom_ - 4}, "h25'/></g>\n");
    };
    if (solution.left) addAnswer("Left hand", leftPen, *solution.left);
    if (solution.right) addAnswer("Right hand", rightPen, *solution.right);
    addAnswer("Shortest", puzzle.rules == Rules::maze ? shortestPen : arrowPen, solution.shortest);
  }

  /// `checkName` has kept out what XML cannot spell.
  void addText(std::string_view text, int indent, int size, int weight, std::string_view fill) {
    bottom_ += lineHeight;
    drawing_.add("<text x='", margin + indent, "' y='", bottom_, "' font-size='", size,
                 "' font-weight='", weight, "' fill='", fill, "'>");
    // The viewer chooses the font, so the width is a generous guess, in tenths of the size.
    int tenths = 0;
    while (!text.empty()) {
      const std::string_view rest = text;
      const char32_t code = takeCodePoint(text).value_or(0);
      if (code == '<' || code == '>' || code == '&') {
        drawing_.add("&#", static_cast<int>(code), ';');
      } else {
        drawing_.add(rest.substr(0, rest.size() - text.size()));
      }
      const bool wide = code >= 0x80 || code == 'm' || code == 'w' || (code >= '@' && code <= 'Z');
      tenths += wide ? 12 : 7;
    }
    drawing_.add("</text>\n");
    right_ = std::max(right_, margin + indent + tenths * size / 10);
  }

  Drawing drawing_;
  int right_ = 0;
  int bottom_ = margin;
  /// Keeps each square of a very large board at a pixel or more.
  int zoom_ = 1;
};

}  // namespace
}  // namespace svg

std::string writeSvg(std::span<const Puzzle> puzzles, const WriteOptions& options) {
  svg::Sheet sheet;
  for (const Puzzle& puzzle : puzzles) sheet.add(puzzle, options.routes);
  return std::move(sheet).finish();
}

bool isTooHardForSvg(const Puzzle& puzzle) {
  // The other rule sets take time in proportion to the board, and never stop.
  return puzzle.rules == Rules::curling &&
         svg::routesOf(puzzle).shortest.outcome == Outcome::stopped;
}

}  // namespace cornice
