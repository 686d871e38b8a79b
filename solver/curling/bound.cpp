#include "curling/bound.hpp"

#include <bit>

namespace cornice::curling {
namespace {

/// The layers. A name for four has one for each heading.
enum : std::uint8_t {
  walls,
  goal,
  innerRows,
  resting,             ///< Where a stone at rest wins within the settled throws.
  ends,                ///< Four: the squares that a winning throw may hit.
  leavers = ends + 4,  ///< Twelve: squares to leave, for the last three numbers of throws.
  layerCount = leavers + 12,
};

constexpr int west = 0;
constexpr int north = 1;
constexpr int east = 2;
constexpr int south = 3;

/// The seeds, and all squares from them up to and including the next wall.
template <typename Row>
Row spreadEast(Row seeds, Row open) {
  return (((seeds & open) + open) ^ open) | seeds;
}

template <typename Row>
Row spreadWest(Row seeds, Row open) {
  open >>= 1;
  for (int reach = 1; reach < 8 * sizeof(Row); reach *= 2) {
    seeds |= seeds >> reach & open;
    open &= open >> reach;
  }
  return seeds;
}

std::uint64_t withoutEnds(std::uint64_t bits) {
  return (bits & (bits - 1)) & ~std::bit_floor(bits);
}

}  // namespace

Bound::Bound(const Board& board)
    : start_(board.start),
      height_(board.height()),
      inside_(~Row{0} >> (64 - board.width())),
      layers_(layerCount * (height_ + 2)) {
  Row rows = Row{1} << start_.y;
  Row columns = Row{1} << start_.x;
  for (int y = 0; y < height_; ++y) {
    layer(walls)[y] = *board.row(y);
    rows |= Row{*board.row(y) != 0} << y;
    columns |= *board.row(y);
  }
  innerRows_ = withoutEnds(rows);
  innerColumns_ = withoutEnds(columns);
  for (int y = 0; y < height_; ++y) layer(innerRows)[y] = canEnterRow(y) ? inside_ : 0;
  layer(goal)[board.goal.y] = Row{1} << board.goal.x;
  digits_.reserve(4 * 4 * height_);
  countUnsettled();
}

void Bound::settle(int throws) {
  while (settled_ < throws && unreachable_ == never) addThrow();
}

int Bound::fromStart() {
  while ((layer(resting)[start_.y] >> start_.x & 1) == 0) {
    if (unreachable_ != never) return never;
    addThrow();
  }
  return settled_;
}

void Bound::addThrow() {
  const int height = height_;
  const Row inside = inside_;
  const int stride = height + 2;
  const Row* wall = layer(walls);
  const Row innerColumns = innerColumns_;
  const Row* inner = layer(innerRows);
  const Row* house = layer(goal);
  Row* __restrict rest = layer(resting);
  Row* __restrict end = layer(ends);
  const Row* now = layer(leavers + settled_ % 3 * 4);
  const Row* before = layer(leavers + (settled_ + 2) % 3 * 4);
  Row* __restrict next = layer(leavers + (settled_ + 1) % 3 * 4);
  const int w = west * stride, n = north * stride, e = east * stride, s = south * stride;

  for (int y = 0; y < height; ++y) {
    const Row upright = (next[n + y] | next[s + y]) & innerColumns;
    const Row level = (next[w + y] | next[e + y]) & inner[y];
    end[w + y] = house[y] |
                 (wall[y] & (rest[y] >> 1 | now[w + y] | (before[e + y] & innerColumns) | upright));
    end[e + y] = house[y] |
                 (wall[y] & (rest[y] << 1 | now[e + y] | (before[w + y] & innerColumns) | upright));
    end[n + y] =
        house[y] | (wall[y] & (rest[y + 1] | now[n + y] | (before[s + y] & inner[y]) | level));
    end[s + y] =
        house[y] | (wall[y] & (rest[y - 1] | now[s + y] | (before[n + y] & inner[y]) | level));
  }
  Row down = 0, up = 0;
  for (int y = 0, z = height - 1; y < height; ++y, --z) {
    next[n + y] = down;
    down = (down & ~wall[y]) | end[n + y];
    next[s + z] = up;
    up = (up & ~wall[z]) | end[s + z];
  }
  Row grown = 0;
  for (int y = 0; y < height; ++y) {
    const Row open = ~wall[y] & inside;
    next[w + y] = spreadEast(end[w + y] << 1, open) & inside;
    next[e + y] = spreadWest(end[e + y] >> 1, open);
    rest[y] = (next[w + y] & ~(wall[y] << 1)) | (next[e + y] & ~(wall[y] >> 1)) |
              (next[n + y] & ~wall[y - 1]) | (next[s + y] & ~wall[y + 1]);
    grown |= (next[w + y] ^ now[w + y]) | (next[e + y] ^ now[e + y]) | (next[n + y] ^ now[n + y]) |
             (next[s + y] ^ now[s + y]);
  }
  ++settled_;
  if (grown != 0) lastGrowth_ = settled_;
  if (settled_ == lastGrowth_ + 3) unreachable_ = settled_;
  countUnsettled();
}

void Bound::countUnsettled() {
  const int height = height_;
  const int carries = std::countr_one(static_cast<unsigned>(settled_));
  if (carries == digitCount_) digits_.resize(++digitCount_ * 4 * height);
  for (int digit = 0; digit <= carries; ++digit) {
    for (int heading = 0; heading < 4; ++heading) {
      const Row* done = layer(leavers + settled_ % 3 * 4 + heading);
      Row* __restrict rows = &digits_[(digit * 4 + heading) * height];
      for (int y = 0; y < height; ++y) rows[y] ^= ~done[y];
    }
  }
}

}  // namespace cornice::curling
