// Usage: scale_prunings WIDTH HEIGHT [COUNT]
//
// Holds the prunings of the hard curling search against the plain search, on every board of that
// size or on COUNT seeded ones. Prints how many it tried. A difference ends the run.

#include <cstdlib>
#include <iostream>
#include <string>

#include "support/boards.hpp"
#include "support/pruning_faults.hpp"

int main(int count, char** arguments) try {
  using namespace cornice;
  if (count < 3) return 2;
  const int width = std::stoi(arguments[1]);
  const int height = std::stoi(arguments[2]);
  int boards = 0;
  const auto check = [&](const Board& board) {
    const std::size_t memory = ++boards % 8 == 0 ? 30'000 : 1 << 20;
    const std::string_view fault = test::pruningFault(board, memory, 100'000);
    if (fault.empty()) return;
    std::cerr << "A difference in " << fault << ": " << test::drawing(board) << '\n';
    std::exit(1);
  };
  if (count == 3) test::forEveryBoard(width, height, check);
  for (Random random(width * height); count > 3 && boards < std::stoi(arguments[3]);) {
    check(scatteredBoard(width, height, random.between(15, 70), random));
  }
  std::cout << boards << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
