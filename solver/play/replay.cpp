#include "play/replay.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include "rules/registry.hpp"

namespace cornice {
namespace {

/// The slides of one row or column, which lies along `axis`, each take the lowest free lane.
void shareLine(const std::vector<PlayedStep*>& slides, int Square::* axis, int length) {
  if (slides.empty()) return;
  // A bit for each lane in use between two squares, those just off the board included.
  std::vector<std::uint64_t> inUse(length + 1);
  for (PlayedStep* slide : slides) {
    const auto [low, high] = std::minmax(slide->from.*axis, slide->to.*axis);
    const std::span stretch = std::span(inUse).subspan(low + 1, high - low);
    std::uint64_t taken = 0;
    for (const std::uint64_t lanes : stretch) taken |= lanes;
    slide->lane = std::min(std::countr_one(taken), highestLane);
    for (std::uint64_t& lanes : stretch) lanes |= std::uint64_t{1} << slide->lane;
  }
}

}  // namespace

void assignLanes(const Board& board, std::vector<PlayedStep>& slides) {
  std::vector<std::vector<PlayedStep*>> rows(board.height());
  std::vector<std::vector<PlayedStep*>> columns(board.width());
  for (PlayedStep& slide : slides) {
    if (slide.landing == Landing::refused) continue;
    (slide.from.y == slide.to.y ? rows[slide.from.y] : columns[slide.from.x]).push_back(&slide);
  }
  for (const auto& row : rows) shareLine(row, &Square::x, board.width());
  for (const auto& column : columns) shareLine(column, &Square::y, board.height());
}

std::vector<PlayedStep> replay(const Puzzle& puzzle, const Moves& moves) {
  Board board = puzzle.board;
  std::vector<PlayedStep> steps;
  Square at = board.start;
  for (const Direction move : moves) {
    const Step step = ruleSetOf(puzzle.rules).step(board, at, move);
    steps.push_back({step, at});
    if (step.landing != Landing::rests) break;
    if (step.broken) board.setWall(*step.broken, false);
    at = step.to;
  }
  if (puzzle.rules != Rules::maze) assignLanes(board, steps);
  return steps;
}

}  // namespace cornice
