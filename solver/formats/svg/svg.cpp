#include "formats/svg/svg.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "board/names.hpp"
#include "drawing/slides.hpp"
#include "formats/svg/board.hpp"
#include "rules/registry.hpp"
#include "support/utf8.hpp"

namespace cornice {
namespace svg {
namespace {

// In pixels.
constexpr int margin = 20;
constexpr int lineHeight = 22;
constexpr int swatchWidth = 36;
constexpr int swatchLine = 3;
constexpr int longestSide = 1200;
constexpr int largestSquare = 48;

/// Beyond this many squares a side, round corners and shadows would only add bytes.
constexpr int mostDetailedSide = 128;

std::string titleOf(const RuleSet& rules, RouteKind kind) {
  switch (kind) {
    case RouteKind::left: return "Left hand";
    case RouteKind::right: return "Right hand";
    case RouteKind::shortest: break;
  }
  return rules.hasCosts ? "Cheapest" : "Shortest";
}

std::string answerOf(const Puzzle& puzzle, const Route& route) {
  const RuleSet& rules = ruleSetOf(puzzle.rules);
  const bool pastLimit = rules.defaultLimit && route.count > puzzle.maxThrows.value_or(route.count);
  switch (route.outcome) {
    case Outcome::solved:
      if (rules.hasCosts) return words("cost ", route.count);
      return counted(route.count, rules.unit) + (pastLimit ? ", which is over the limit" : "");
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
  if (rules.heedsDiagonals && puzzle.diagonals != Diagonals::none) {
    summary += words(", ", nameOf(puzzle.diagonals), " moves");
  }
  if (!rules.defaultLimit) return summary;
  return words(summary, ", ",
               puzzle.maxThrows ? "at most " + counted(*puzzle.maxThrows, rules.unit) : "no limit");
}

Captions captionsOf(const Puzzle& puzzle, const ShownRoutes& routes) {
  Captions captions{puzzle.name, summaryOf(puzzle)};
  for (const auto& [kind, route] : routes) {
    captions.answers.push_back(
        words(titleOf(ruleSetOf(puzzle.rules), kind), ": ", answerOf(puzzle, route)));
  }
  return captions;
}

/// Stacks boards and lines of text, and grows to hold them.
class Column {
 public:
  explicit Column(bool paper = false) : paper_(paper) {}

  void add(const Puzzle& puzzle, const ShownRoutes& routes, const Captions& captions,
           const StepMarks& marks = {}) {
    addPicture(puzzle, routes, marks);
    if (!captions.name.empty()) addText(captions.name, 0, 16, 700);
    addText(captions.summary, 0, 13, 400);
    for (std::size_t at = 0; at < std::min(routes.size(), captions.answers.size()); ++at) {
      addAnswer(puzzle, routes[at].kind, captions.answers[at]);
    }
    bottom_ += margin + lineHeight / 2;
  }

  std::string finish() && {
    const Point size{right_ + margin, bottom_};
    Markup head;
    head.add("<svg xmlns='http://www.w3.org/2000/svg' width='", size.x * enlargement_, "' height='",
             std::int64_t{size.y} * enlargement_, "' viewBox='0 0 ", size,
             "' font-family='system-ui, sans-serif' stroke-linecap='round'",
             " stroke-linejoin='round'>\n");
    head.box({{}, size}, paper_ ? Ink::paper : Ink::onMarker);
    markup_.text.insert(0, head.text);
    markup_.add("</svg>\n");
    return std::move(markup_.text);
  }

 private:
  void addPicture(const Puzzle& puzzle, const ShownRoutes& routes, const StepMarks& marks) {
    const Board& board = puzzle.board;
    const int side = std::max({board.width(), board.height(), longestSide / largestSquare});
    const auto pixels = [&](int squares) { return std::max(1, squares * longestSide / side); };
    const Point size{pixels(board.width()), pixels(board.height())};
    markup_.add("<svg x='", margin, "' y='", bottom_, "' width='", size.x, "' height='", size.y,
                "' viewBox='0 0 ", drawing::cornerOf({board.width(), board.height()}),
                "' preserveAspectRatio='none' overflow='visible'>\n");
    addBoard(markup_, puzzle, routes, marks, {pixels(1000), side <= mostDetailedSide, paper_});
    markup_.add("</svg>\n");
    right_ = std::max(right_, margin + size.x);
    bottom_ += size.y + 6;
    enlargement_ = std::max(enlargement_, side / longestSide + 1);
  }

  void addAnswer(const Puzzle& puzzle, RouteKind kind, std::string_view answer) {
    addText(answer, swatchWidth, 13, 400);
    Pen pen = drawing::penOf(kind);
    pen.ink = penAt(pen, {1, true, paper_}).ink;
    if (ruleSetOf(puzzle.rules).slides) pen = drawing::arrowPen;
    markup_.takePen(pen.ofWidth(swatchLine));
    markup_.add("<path d='M", Point{margin + 2, bottom_ - 4}, "h25'/></g>\n");
  }

  /// `checkName` has kept out what XML cannot spell.
  void addText(std::string_view text, int indent, int size, int weight) {
    bottom_ += lineHeight;
    markup_.add("<text x='", margin + indent, "' y='", bottom_, "' font-size='", size,
                "' font-weight='", weight, "' fill='", Ink::marker, "'>");
    // The viewer chooses the font, so the width is a generous guess, in tenths of the size.
    int tenths = 0;
    while (!text.empty()) {
      const std::string_view rest = text;
      const char32_t code = takeCodePoint(text).value_or(0);
      if (code == '<' || code == '>' || code == '&') {
        markup_.add("&#", static_cast<int>(code), ';');
      } else {
        markup_.add(rest.substr(0, rest.size() - text.size()));
      }
      const bool wide = code >= 0x80 || code == 'm' || code == 'w' || (code >= '@' && code <= 'Z');
      tenths += wide ? 12 : 7;
    }
    markup_.add("</text>\n");
    right_ = std::max(right_, margin + indent + tenths * size / 10);
  }

  bool paper_;
  Markup markup_;
  int right_ = 0;
  int bottom_ = margin;
  /// Keeps each square of a very large board at a pixel or more.
  int enlargement_ = 1;
};

}  // namespace
}  // namespace svg

std::string writeSvg(std::span<const Puzzle> puzzles, std::span<const ShownRoutes> routes) {
  svg::Column column;
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    column.add(puzzles[index], routes[index], svg::captionsOf(puzzles[index], routes[index]));
  }
  return std::move(column).finish();
}

std::string writeSvg(const Puzzle& puzzle, std::span<const SvgFigure> figures, bool paper) {
  svg::Column column(paper);
  for (const auto& [routes, captions, marks] : figures) {
    column.add(puzzle, routes, captions, marks);
  }
  return std::move(column).finish();
}

}  // namespace cornice
