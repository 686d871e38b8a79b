#include "formats/picture/blobs.hpp"

namespace cornice::picture {
namespace {

/// A picture with more is noise or a photograph, and its pieces would take much memory.
constexpr std::size_t mostRuns = 1'000'000;

struct Piece {
  Run run;
  std::uint8_t value;
  /// An earlier piece of the same blob, or this one if it is the first.
  int earlier;
};

int firstOf(std::vector<Piece>& pieces, int index) {
  while (pieces[index].earlier != index) {
    index = pieces[index].earlier = pieces[pieces[index].earlier].earlier;
  }
  return index;
}

/// Joins the last piece to those from `above` that it touches. Moves `above` past those behind it.
void joinUp(std::vector<Piece>& pieces, int& above) {
  const int last = static_cast<int>(pieces.size()) - 1;
  const auto [y, span] = pieces[last].run;
  const auto inRowAbove = [&](int index) { return pieces[index].run.y == y - 1; };
  while (pieces[above].run.y < y - 1) ++above;
  while (inRowAbove(above) && pieces[above].run.span.end < span.begin) ++above;
  for (int index = above; inRowAbove(index) && pieces[index].run.span.begin <= span.end; ++index) {
    if (pieces[index].value != pieces[last].value) continue;
    const int one = firstOf(pieces, index);
    const int another = firstOf(pieces, last);
    pieces[std::max(one, another)].earlier = std::min(one, another);
  }
}

}  // namespace

Region joined(const Region& a, const Region& b) {
  Region both;
  for (const Axis axis : axes) {
    both[axis] = {std::min(a[axis].begin, b[axis].begin), std::max(a[axis].end, b[axis].end)};
  }
  return both;
}

std::vector<Blob> blobsIn(std::span<const std::uint8_t> pixels, int width) {
  std::vector<Piece> pieces;
  int above = 0;
  for (int y = 0; y < pixels.size() / width; ++y) {
    const std::uint8_t* row = &pixels[static_cast<std::size_t>(y) * width];
    for (Span span; span.begin < width; span.begin = span.end) {
      while (span.end < width && row[span.end] == row[span.begin]) ++span.end;
      if (row[span.begin] == 0) continue;
      if (pieces.size() == mostRuns) return {};
      pieces.push_back({{y, span}, row[span.begin], static_cast<int>(pieces.size())});
      joinUp(pieces, above);
    }
  }

  std::vector<Blob> blobs;
  std::vector<int> blobOf(pieces.size());
  for (int index = 0; index < pieces.size(); ++index) {
    const Run run = pieces[index].run;
    const Region box{run.span, Span{run.y, run.y + 1}};
    const int first = firstOf(pieces, index);
    if (first == index) {
      blobOf[index] = static_cast<int>(blobs.size());
      blobs.push_back({pieces[index].value, box});
    }
    Blob& blob = blobs[blobOf[first]];
    blob.box = joined(blob.box, box);
    blob.area += run.span.length();
    blob.runs.push_back(run);
  }
  return blobs;
}

}  // namespace cornice::picture
