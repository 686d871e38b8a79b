#include "rule_sets/curling/pruning/reachability.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace cornice::curling {
namespace {

Tile anyHeading(const std::array<Tile, 4>& byHeading) {
  const auto& [west, north, east, south] = byHeading;
  return west | north | east | south;
}

}  // namespace

Reachability::Reachability(const Board& board, Meter& meter)
    : tiling_(board),
      meter_(meter),
      goal_(board.goal),
      useful_(tiling_.count()),
      slides_(tiling_.count()) {
  everywhere_.fill(~Tile{0});
  for (int y = 0; y < board.height(); ++y) {
    for (std::uint64_t row = *board.row(y); row != 0; row &= row - 1) {
      toggle({std::countr_zero(row), y});
    }
  }
}

void Reachability::reserve(int throws) {
  const std::size_t wanted = (1 + sidewaysDelay + throws) * tiling_.count();
  if (wanted <= slides_.size()) return;
  // Freed first, so that the old and the new never count together against the memory cap.
  slides_ = std::vector<Slides>();
  slides_ = std::vector<Slides>(wanted);
}

void Reachability::clear(Tile* tiles, int sets) const {
  std::fill_n(tiles, sets * tiling_.count(), 0);
}

void Reachability::charge(int tiles) {
  constexpr int tilesPerPosition = 8;
  uncharged_ += tiles;
  meter_.countAsPositions(uncharged_ / tilesPerPosition);
  uncharged_ %= tilesPerPosition;
}

std::vector<Stops> Reachability::allStops() const {
  std::vector<Stops> stops(tiling_.count());
  for (int tile = 0; tile < tiling_.count(); ++tile) {
    for (Tile left = blocks_[tile]; left != 0; left &= left - 1) {
      for (const Direction heading : directions) {
        const Square before = tiling_.squareOf(tile, std::countr_zero(left)) + opposite(heading);
        if (!tiling_.contains(before)) continue;
        stops[tiling_.tileOf(before)][wayOf(heading)] |= Tiling::bitOf(before);
      }
    }
  }
  return stops;
}

unsigned Reachability::dropStops(Square block, Stops* stops) const {
  unsigned dropped = 0;
  for (const Direction heading : directions) {
    const Square before = block + opposite(heading);
    if (!tiling_.contains(before)) continue;
    Tile& squares = stops[tiling_.tileOf(before)][wayOf(heading)];
    dropped |= unsigned{(squares & Tiling::bitOf(before)) != 0} << wayOf(heading);
    squares &= ~Tiling::bitOf(before);
  }
  return dropped;
}

/// Makes every throw from `from`, and adds where they end to `rests`. True if one wins.
bool Reachability::slide(int number, const Tile* from, const Stops* stops, const Tile* allowed,
                         Tile* rests) {
  Slides* const slides = slidesOf(number);
  // From a tile's slides to the same tile's of the throw before.
  const int ago = number == anyThrow ? 0 : tiling_.count();
  // A copy, which the stores below cannot be thought to change.
  const Tiling tiling = tiling_;
  forEachHeading([&]<Direction heading>() {
    constexpr int way = wayOf(heading);
    // `moving` and `resting` carry the stones of one tile over into the next.
    tiling.sweep<heading>([&, moving = Tile{}, resting = Tile{}](int tile) mutable {
      Slides* const now = slides + tile;
      const Tile hit = now[-straightOnDelay * ago].hit[way];
      const Tile starts = from[tile];
      Tile crossed = stepped<heading>(starts, moving);
      if (crossed != 0) {
        const auto& backward = now[-backwardDelay * ago].hit;
        const auto& sideways = now[-sidewaysDelay * ago].hit;
        const Tile gaps = hit | backward[wayOf(opposite(heading))] |
                          sideways[wayOf(turned(heading, 1))] |
                          sideways[wayOf(turned(heading, -1))];
        crossed = spread<heading>(crossed, ~blocks_[tile] | gaps);
      }
      const Tile stopped = crossed & stops[tile][way] & allowed[tile];
      now->crossed[way] = crossed;
      now->hit[way] = hit | stepped<heading>(stopped, resting);
      rests[tile] |= stopped;
      moving = starts | crossed;
      resting = stopped;
    });
  });
  charge(tiling.count());
  return (anyHeading(slides[tiling.tileOf(goal_)].crossed) & Tiling::bitOf(goal_)) != 0;
}

/// Of the throws that `slide` made, keeps those that end in `rests` or win, and adds where they
/// may start to `from`.
void Reachability::slideBack(int number, const Tile* rests, const Stops* stops, Tile* from) {
  const Slides* const slides = slidesOf(number);
  const Tiling tiling = tiling_;
  const int goalTile = tiling.tileOf(goal_);
  const Tile goal = Tiling::bitOf(goal_);
  Stops* const useful = useful_.data();
  forEachHeading([&]<Direction heading>() {
    constexpr int way = wayOf(heading);
    constexpr Direction back = opposite(heading);
    tiling.sweep<back>([&, beyond = Tile{}](int tile) mutable {
      Tile crossed = slides[tile].crossed[way];
      if (crossed != 0) {
        const Tile stopped = rests[tile] & stops[tile][way] & crossed;
        const Tile ends = stopped | (tile == goalTile ? goal : 0) | stepped<back>(0, beyond);
        crossed = spread<back>(ends, crossed);
        useful[tile][way] |= stopped;
        touched_[tile] |= crossed;
      }
      from[tile] |= stepped<back>(crossed, beyond);
      beyond = crossed;
    });
  });
  charge(tiling.count());
}

void Reachability::beginAt(Square stone) {
  clear(reached_.data());
  reached_[tiling_.tileOf(stone)] = Tiling::bitOf(stone);
}

/// Throws from every square reached, again and again, until nothing new is reached or hit.
bool Reachability::mayArrive(Square stone, const Stops* stops) {
  Slides* const slides = slidesOf(anyThrow);
  std::fill_n(slides, tiling_.count(), Slides{});
  beginAt(stone);
  bool arrives = false;
  Tiles known;
  Tiles knownHits;
  clear(known.data());
  clear(knownHits.data());
  for (Tile news = 1; news != 0;) {
    arrives = slide(anyThrow, reached_.data(), stops, everywhere_.data(), reached_.data());
    news = 0;
    for (int tile = 0; tile < tiling_.count(); ++tile) {
      const Tile hits = anyHeading(slides[tile].hit);
      news |= (reached_[tile] ^ known[tile]) | (hits ^ knownHits[tile]);
      known[tile] = reached_[tile];
      knownHits[tile] = hits;
    }
  }
  return arrives;
}

/// Goes back from the goal over the slides of `mayArrive`, until no new square leads there.
void Reachability::spreadBack(const Stops* stops) {
  forgetUseful();
  clear(alive_.data());
  Tiles known;
  clear(known.data());
  for (Tile news = 1; news != 0;) {
    slideBack(anyThrow, alive_.data(), stops, alive_.data());
    news = 0;
    for (int tile = 0; tile < tiling_.count(); ++tile) {
      news |= (alive_[tile] ^ known[tile]) & reached_[tile];
      known[tile] = alive_[tile];
    }
  }
}

void Reachability::forgetUseful() {
  std::ranges::fill(useful_, Stops{});
  clear(touched_.data());
}

/// Narrows `stops` to the useful ones, whose blocks then count as touched too.
void Reachability::keepUseful(Stops* stops) {
  std::ranges::copy(useful_, stops);
  forEachHeading([&]<Direction heading>() {
    tiling_.sweep<heading>([&, before = Tile{}](int tile) mutable {
      const Tile stopped = stops[tile][wayOf(heading)];
      touched_[tile] |= stepped<heading>(stopped, before);
      before = stopped;
    });
  });
}

bool Reachability::mayWin(Square stone, Stops* stops) {
  if (!mayArrive(stone, stops)) return false;
  spreadBack(stops);
  keepUseful(stops);
  return true;
}

bool Reachability::mayWinHittingOnce(Square stone, Stops* stops) {
  for (std::vector<Stops> before; !std::ranges::equal(before, std::span(stops, tiling_.count()));) {
    before.assign(stops, stops + tiling_.count());
    for (const Half half : {Half::after, Half::before}) {
      if (!mayWin(stone, stops)) return false;
      dropSecondHits(stone, stops, half);
    }
  }
  return mayWin(stone, stops);
}

Tiles Reachability::restsFrom(Square stone) {
  std::vector<Stops> stops = allStops();
  mayArrive(stone, stops.data());
  for (Tiles before{}; before != reached_; mayArrive(stone, stops.data())) {
    before = reached_;
    for (int tile = 0; tile < tiling_.count(); ++tile) {
      for (int way = 0; way < 4; ++way) stops[tile][way] &= slidesOf(anyThrow)[tile].crossed[way];
    }
    dropSecondHits(stone, stops.data(), Half::before);
  }
  return reached_;
}

/// `Half::after` needs the slides of a `mayArrive` with all the stops.
void Reachability::dropSecondHits(Square stone, Stops* stops, Half half) {
  for (int tile = 0; tile < tiling_.count(); ++tile) {
    for (Tile left = blocks_[tile]; left != 0 && !meter_.stopped(); left &= left - 1) {
      dropSecondHitsOn(tiling_.squareOf(tile, std::countr_zero(left)), stone, stops, half);
    }
  }
}

/// Takes the block's stops away, and puts back those that the stone can reach, or can win from,
/// without them.
void Reachability::dropSecondHitsOn(Square block, Square stone, Stops* stops, Half half) {
  const unsigned headings = dropStops(block, stops);
  // The one way to hit a block is also the first and the last.
  const bool alone = std::popcount(headings) <= 1;
  if (!alone && half == Half::after) spreadBack(stops);
  if (!alone && half == Half::before) mayArrive(stone, stops);
  for (const Direction heading : directions) {
    const int way = wayOf(heading);
    if ((headings >> way & 1) == 0) continue;
    const Square stop = block + opposite(heading);
    const int tile = tiling_.tileOf(stop);
    const Tile kept = half == Half::after ? alive_[tile] : slidesOf(anyThrow)[tile].crossed[way];
    stops[tile][way] |= Tiling::bitOf(stop) & (alone ? ~Tile{0} : kept);
  }
}

bool Reachability::mayWinWithin(Square stone, int throws, Stops* stops, const Tile* allowed,
                                Tile* rests) {
  const int count = tiling_.count();
  const auto after = [&](int number) { return rests + (number - 1) * count; };
  clear(rests, throws);
  beginAt(stone);
  int lastWin = 0;
  const Tile* from = reached_.data();
  for (int number = 1; number <= throws; ++number, allowed += count) {
    if (slide(number, from, stops, allowed, after(number))) lastWin = number;
    from = after(number);
    if (std::all_of(from, from + count, [](Tile squares) { return squares == 0; })) break;
  }
  if (lastWin == 0) return false;

  // Back from the last throw that may win, keeping the rests from which a later one leads on.
  forgetUseful();
  clear(after(lastWin), throws - lastWin + 1);
  for (int number = lastWin; number > 0; --number) {
    clear(alive_.data());
    slideBack(number, after(number), stops, alive_.data());
    for (int tile = 0; tile < count && number > 1; ++tile) after(number - 1)[tile] &= alive_[tile];
  }
  keepUseful(stops);
  return true;
}

}  // namespace cornice::curling
