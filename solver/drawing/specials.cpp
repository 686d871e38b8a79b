#include "drawing/specials.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "board/special_kinds.hpp"
#include "board/squares.hpp"
#include "support/words.hpp"

namespace cornice::drawing {
namespace {

/// In pixels a square. Below it a cost's digit could not be read.
constexpr int smallestWithCost = 18;
/// Rough ground is equally rough on ice, whatever its cost.
constexpr Ink gravelInk = Ink::rough5;

constexpr Ink inkAfter(Ink first, int steps) {
  return static_cast<Ink>(static_cast<int>(first) + steps);
}

/// Draws on one square, in coordinates that count from its centre.
class SquarePainter {
 public:
  SquarePainter(Painter& painter, const RuleSet& rules, Square square, Special special, Zoom zoom)
      : painter_(painter),
        rules_(rules),
        kind_(kindOf(special)),
        centre_(centreOf(square)),
        ink_(flatInkOf(rules, special)),
        ground_(sceneryOf(rules.look, zoom).ground),
        zoom_(zoom) {}

  void draw() {
    switch (kind_.effect) {
      case Effect::none: break;
      case Effect::rough: return rules_.slides && rules_.heedsSpecials ? gravel() : roughGround();
      case Effect::arrow: return arrow();
      case Effect::portal: return portal();
      case Effect::key: return key();
      case Effect::door: return door();
      case Effect::gem: return gem();
    }
  }

 private:
  /// The digit keeps to a corner, clear of a route.
  void roughGround() {
    if (rules_.heedsSpecials) {
      // A hair of overlap leaves no seam between squares.
      const int side = unit + zoom_.tenths(5);
      painter_.box({centre_ - Point{unit / 2, unit / 2}, {side, side}}, ink_);
    }
    if (!zoom_.squaresCover(smallestWithCost)) return;
    const int size = std::clamp(zoom_.pixels(10), 32, 48);
    const Point corner{size / 2 - 48, size / 2 - 45};
    painter_.label(words(int{kind_.cost}), centre_ + corner, size,
                   rules_.heedsSpecials ? Ink::marker : ink_);
  }

  void gravel() {
    painter_.box({centre_ - Point{44, 44}, {88, 88}, 26}, ink_);
    for (const Point pebble : {Point{-22, -20}, {14, -25}, {-2, -1}, {25, 8}, {-24, 17}, {5, 26}}) {
      painter_.disc(centre_ + pebble, 5, Ink::rockShade);
    }
  }

  /// Two chevrons, which no route's arrow looks like.
  void arrow() {
    const Point wing = towards(turned(kind_.heading(), 1), 26);
    for (const int ahead : {0, 27}) {
      const Point tip = centre_ + towards(kind_.heading(), ahead);
      const Point back = tip - towards(kind_.heading(), 25);
      painter_.line(tip, back + wing, 10, ink_);
      painter_.line(tip, back - wing, 10, ink_);
    }
  }

  /// A ring of beads, which the house's solid rings cannot be taken for.
  void portal() {
    constexpr std::array quarter{Point{38, 0}, Point{33, 19}, Point{19, 33}};
    for (const auto [x, y] : quarter) {
      for (const Point bead : {Point{x, y}, {-y, x}, {-x, -y}, {y, -x}}) {
        painter_.disc(centre_ + bead, 7, ink_);
      }
    }
    emblem({}, 21, ink_);
  }

  void key() {
    painter_.line(centre_, centre_ + Point{38, 0}, 11, ink_);
    for (const int tooth : {22, 38}) {
      painter_.line(centre_ + Point{tooth, 0}, centre_ + Point{tooth, 17}, 9, ink_);
    }
    emblem({-17, 0}, 27, ink_);
    emblem({-17, 0}, 11, ground_);
  }

  /// An arch, whose keyhole has the shape of its key.
  void door() {
    painter_.box({centre_ - Point{40, 45}, {80, 90}, 38}, ink_);
    painter_.box({centre_ - Point{40, 8}, {80, 53}, 4}, ink_);
    emblem({0, 2}, 22, ground_);
  }

  void gem() {
    polygon({{-36, -9}, {-19, -29}, {19, -29}, {36, -9}, {0, 35}}, ink_);
    const Ink face = rules_.heedsSpecials ? Ink::gemFace : ground_;
    polygon({{-14, -9}, {0, -25}, {14, -9}, {0, 24}}, face);
  }

  /// A circle, a triangle, a square or a diamond, by the pair. They look equally large.
  void emblem(Point at, int radius, Ink ink) {
    const auto corner = [&](int x, int y) { return at + Point{x, y}.percent(radius); };
    switch (kind_.variant) {
      case 0: return painter_.disc(centre_ + at, radius * 90 / 100, ink);
      case 1: return polygon({corner(0, -120), corner(108, 68), corner(-108, 68)}, ink);
      case 2:
        return polygon({corner(-80, -80), corner(80, -80), corner(80, 80), corner(-80, 80)}, ink);
      default:
        return polygon({corner(0, -125), corner(95, 0), corner(0, 125), corner(-95, 0)}, ink);
    }
  }

  void polygon(std::vector<Point> corners, Ink ink) {
    for (Point& corner : corners) corner = corner + centre_;
    painter_.polygon(corners, ink);
  }

  Painter& painter_;
  const RuleSet& rules_;
  const SpecialKind& kind_;
  Point centre_;
  Ink ink_;
  Ink ground_;
  Zoom zoom_;
};

}  // namespace

void drawSpecials(Painter& painter, const RuleSet& rules, const Window& window, Zoom zoom) {
  if (!window.walls.hasSpecials()) return;
  for (const Square square : squaresOf(window.walls)) {
    const Square onBoard{window.origin.x + square.x, window.origin.y + square.y};
    SquarePainter(painter, rules, onBoard, window.walls.specialAt(square), zoom).draw();
  }
}

Ink flatInkOf(const RuleSet& rules, Special special) {
  if (!rules.heedsSpecials) return Ink::ignored;
  const SpecialKind& kind = kindOf(special);
  switch (kind.effect) {
    case Effect::none: return sceneryOf(rules.look).ground;
    case Effect::rough: return rules.slides ? gravelInk : inkAfter(Ink::rough2, kind.cost - 2);
    case Effect::arrow: return Ink::sign;
    case Effect::gem: return Ink::gem;
    case Effect::portal:
    case Effect::key:
    case Effect::door: break;
  }
  return inkAfter(Ink::pair1, kind.variant);
}

void drawJump(Painter& painter, Square from, Square to, Ink ink, Zoom zoom) {
  // Enough for any screen, however far apart the portals are.
  constexpr int mostDots = 400;
  const int radius = std::max(3, zoom.tenths(10));
  const Point span = centreOf(to) - centreOf(from);
  const int length = std::max({span.x, -span.x, span.y, -span.y});
  const int gaps = std::min(length / (7 * radius), mostDots);
  for (int dot = 1; dot < gaps; ++dot) {
    painter.disc(centreOf(from) + Point{span.x * dot / gaps, span.y * dot / gaps}, radius, ink);
  }
}

}  // namespace cornice::drawing
