#include "generate/sliding/appeal.hpp"

#include <bit>

#include "generate/sliding/pieces.hpp"

namespace cornice::sliding {
namespace {

bool isSideways(Direction a, Direction b) { return a != b && a != opposite(b); }

int countBlocks(const Board& board) {
  int blocks = 0;
  for (const std::uint64_t* word = board.row(0); word != board.row(board.height()); ++word) {
    blocks += std::popcount(*word);
  }
  return blocks;
}

/// Corners and long slides are good; hammering along a line and hugging the edge are not.
int shapeAppeal(const Draft& draft) {
  const Board& board = draft.board;
  const int longSlide = std::max(3, (board.width() + board.height()) / 5);
  int total = 0;
  int inLine = 0;
  for (int index = 0; index < std::ssize(draft.legs); ++index) {
    const Leg& leg = draft.legs[index];
    const int length = distance(leg.from, leg.to);
    total += 10 * std::min(length, longSlide) / longSlide - (length == 1 ? 4 : 0);
    if (!board.contains(leg.to + leg.heading)) total -= 6;
    if (index == 0) continue;
    const Direction before = draft.legs[index - 1].heading;
    inLine = isSideways(before, leg.heading) ? 0 : inLine + 1;
    total += inLine == 0 ? 10 : -12 * (std::min(inLine, 3) - 1) - (before == leg.heading ? 4 : 0);
  }
  return total;
}

/// The solution should range over the board, and the start should not sit beside the goal.
int spreadAppeal(const Draft& draft) {
  const Board& board = draft.board;
  Square least = board.start;
  Square most = board.start;
  for (const Leg& leg : draft.legs) {
    least = {std::min(least.x, leg.to.x), std::min(least.y, leg.to.y)};
    most = {std::max(most.x, leg.to.x), std::max(most.y, leg.to.y)};
  }
  const int across = board.width() + board.height();
  const int apart = std::min(distance(board.start, board.goal), across / 3);
  return (60 * distance(least, most) + 60 * apart) / across;
}

}  // namespace

int appeal(const Searches& searches, const Draft& draft, Budget& budget) {
  const Board& board = draft.board;
  const TourFindings tour = searches.tour(draft);
  budget.spend(tour.work + 4 * static_cast<std::int64_t>(board.wordsPerRow()) * board.height());

  const int par = draft.par;
  const int room = areaOf(board) / 6 - tour.needed;
  const int decoys = std::min(tour.decoys, std::clamp(room, par / 2, 3 * par / 2));
  const int clutter = countBlocks(board) - tour.needed - decoys;
  return shapeAppeal(draft) + spreadAppeal(draft) + pieceAppeal(draft) +
         20 * std::min(tour.gapsUsed, (par + 2) / 3) + 7 * tour.forks + 4 * tour.deepForks +
         3 * decoys - 5 * clutter - 2 * tour.crowding;
}

}  // namespace cornice::sliding
