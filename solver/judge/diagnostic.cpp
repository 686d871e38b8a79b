// The file is made from the catalogue, so a new mistake is told apart with no further work.
// Programs that have printed the same so far form a group. While a group holds two families, a
// board on which two such programs differ is sought and added.

#include "judge/diagnostic.hpp"

#include <algorithm>
#include <map>

#include "formats/judge/output.hpp"
#include "judge/trials.hpp"

namespace cornice::judge {
namespace {

constexpr int mostTries = 5000;
constexpr int triesAtEachSize = 40;
/// Enough boards that an unknown mistake is unlikely to pass for a known one.
constexpr int leastBoards = 60;

struct Suspect {
  int family;
  FlawedSolver solver;

  std::string answer(const Board& board) { return judgeLine(solver.attempt(board).solution); }
};

using Group = std::vector<Suspect>;

Group everySuspect(const Contest& contest) {
  Group all{{-1, contest.flawless()}};
  int family = 0;
  for (const Family& known : contest.catalogue()) {
    for (const FlawedSolver& solver : known.solvers) {
      if (!solver.harmlessInContest) all.push_back({family, solver});
    }
    ++family;
  }
  return all;
}

/// The groups that still hold two families after that board.
std::vector<Group> split(std::vector<Group> groups, const Board& board) {
  std::vector<Group> mixed;
  for (Group& group : groups) {
    std::map<std::string, Group> byAnswer;
    for (Suspect& suspect : group) {
      const std::string answer = suspect.answer(board);
      byAnswer[answer].push_back(std::move(suspect));
    }
    for (auto& [answer, part] : byAnswer) {
      if (part.front().family != part.back().family) mixed.push_back(std::move(part));
    }
  }
  return mixed;
}

/// Small if it can be. If none is found, any board will do: it may leave something behind that the
/// next one shows.
Puzzle puzzleBetween(const Suspect& one, const Suspect& other, const Contest& contest,
                     Random& random) {
  for (int tries = 0;; ++tries) {
    Puzzle puzzle = trialPuzzle(contest, 6 + tries / triesAtEachSize % 15, random);
    // Copies, since the board may not be taken.
    const bool differ = Suspect(one).answer(puzzle.board) != Suspect(other).answer(puzzle.board);
    if ((differ || tries > mostTries) && contest.isQuick(puzzle.board)) return puzzle;
  }
}

}  // namespace

Puzzles diagnosticInput(const Contest& contest) {
  Random random(3009);
  Puzzles puzzles;
  for (std::vector<Group> groups{everySuspect(contest)};
       !groups.empty() && puzzles.size() < mostBoardsInAFile;) {
    // The first board can show no flaw of memory, and those come last in a catalogue.
    const Suspect& other = puzzles.empty() ? groups[0][1] : groups[0].back();
    puzzles.push_back(puzzleBetween(groups[0].front(), other, contest, random));
    groups = split(std::move(groups), puzzles.back().board);
  }
  // A board of 2 x 2 has too little on it to tell programs apart.
  const int leastFillerSide = std::max(contest.leastSide(), 3);
  while (puzzles.size() < leastBoards) {
    const Puzzle puzzle =
        trialPuzzle(contest, random.between(leastFillerSide, contest.mostSide), random);
    if (contest.isQuick(puzzle.board)) puzzles.push_back(puzzle);
  }
  return puzzles;
}

}  // namespace cornice::judge
