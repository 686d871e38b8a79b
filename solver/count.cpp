#include "count.hpp"

#include <utility>

#include "curling/search.hpp"
#include "maze/count.hpp"

namespace cornice {

std::optional<int> countSolutions(const Puzzle& puzzle, int answer, const Effort& effort) {
  switch (puzzle.rules) {
    case Rules::maze: return maze::countShortestRoutes(puzzle.board, mostSolutionsCounted);
    case Rules::curling:
      return curling::countSolutions(puzzle.board, answer, mostSolutionsCounted, effort);
  }
  std::unreachable();
}

}  // namespace cornice
