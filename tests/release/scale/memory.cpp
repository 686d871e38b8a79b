// Usage: scale_memory solve|count|check|generate CAP POSITIONS < PUZZLE
//
// Prints the most bytes that the job held at once, with `Effort::memoryBytes` at CAP. The job is
// stopped after POSITIONS, not after a time, so that it gets as far on any machine.

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <iterator>

#include "cornice.hpp"
#include "rule_sets/curling/search.hpp"

namespace {

/// Each block starts with its size.
constexpr std::size_t header = alignof(std::max_align_t);
std::size_t held = 0;
std::size_t mostHeld = 0;

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
  auto* block = static_cast<std::size_t*>(std::malloc(header + size));
  if (block == nullptr) std::abort();
  *block = size;
  mostHeld = std::max(mostHeld, held += size);
  return reinterpret_cast<std::byte*>(block) + header;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
  if (memory == nullptr) return;
  void* block = static_cast<std::byte*>(memory) - header;
  held -= *static_cast<std::size_t*>(block);
  std::free(block);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

int main(int count, char** arguments) try {
  using namespace cornice;
  if (count != 4) return 2;
  const std::string job = arguments[1];
  const std::uint64_t positions = std::stoull(arguments[3]);
  const Effort effort{
      .keepGoing = [=](const Progress& progress) { return progress.positions < positions; },
      .memoryBytes = std::stoull(arguments[2])};
  const Reading reading = read(std::string(std::istreambuf_iterator(std::cin), {})).value();
  const Puzzle& puzzle = reading.puzzles.front();

  const std::size_t before = mostHeld = held;
  if (job == "solve") {
    solve(puzzle, effort).value();
  } else if (job == "count") {
    const int atLeast = solve(puzzle, effort).value().shortest.atLeast;
    curling::countSolutions(puzzle.board, atLeast + 4, 1000, effort);
  } else if (job == "check") {
    const Result<Verdict> verdict = check(reading.puzzles, "77", effort);
    if (!verdict && !verdict.error().gaveUp) return 2;
  } else {
    generate({puzzle.rules, puzzle.board.width(), puzzle.board.height()}, effort).value();
  }
  std::cout << mostHeld - before << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
