#include "judge/trials.hpp"

namespace cornice::judge {
namespace {

int trialSide(int least, int most, Random& random) {
  if (random.percent(35)) return most;
  return random.percent(10) ? least : random.between(least, most);
}

}  // namespace

Puzzle trialPuzzle(const Contest& contest, int longestSide, Random& random) {
  const int width = trialSide(contest.leastWidth, longestSide, random);
  const int height = trialSide(contest.leastHeight, longestSide, random);
  return contest.puzzleOf(contest.boardOfSize(width, height, random));
}

}  // namespace cornice::judge
