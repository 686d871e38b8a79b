// A route that is too short, or one of two equal routes, has to go, and only a change on its own
// way can spoil it. Branching on those squares, the search tries every set of one change, then of
// two, and so on, so the first set that works is the smallest. When that takes too long, it spoils
// routes at random until the aim is met, and then keeps trading some of its changes for fewer.

#include "analysis/fewest_changes.hpp"

#include <algorithm>
#include <utility>

#include "analysis/solutions.hpp"
#include "analysis/what_if.hpp"
#include "board/squares.hpp"
#include "play/replay.hpp"
#include "support/random.hpp"

namespace cornice::analysis {
namespace {

/// Each stage may search this many squares, in a number of boards between these bounds.
constexpr int squaresPerStage = 12'000'000;
constexpr int fewestSearches = 5'000;
constexpr int mostSearches = 30'000;
/// A report stands for the work of this many ordinary searches.
constexpr int searchesPerReport = 40;
/// A trade takes back up to this many changes, and on the way may have as many more than the best.
constexpr int largestTrade = 4;
/// After this many trades in a row that save nothing, it is content.
constexpr int mostIdleTrades = 100;

/// Adds the squares whose change may alter some move of the route: those that it enters, those
/// beside a diagonal, and a wall that stops a slide.
void addSquaresBehind(const Variants& variants, const Moves& moves, std::vector<int>& squares) {
  const Board& board = variants.puzzle.board;
  const auto add = [&](Square square) { squares.push_back(indexOf(board, square)); };
  for (const PlayedStep& step : replay(variants.puzzle, moves)) {
    const Legs legs = step.legs();
    for (const auto& [from, heading, to] : legs) {
      for (Square at = from; at != to; at = at + heading) add(at + heading);
      if (!isDiagonal(heading) || variants.puzzle.diagonals != Diagonals::octile) continue;
      add({from.x, to.y});
      add({to.x, from.y});
    }
    const Square beyond = step.to + legs.back().heading;
    const bool stopped = variants.rules.slides && step.landing == Landing::rests;
    if (stopped && board.contains(beyond) && board.isWall(beyond)) add(beyond);
  }
}

class ChangeSearch {
 public:
  ChangeSearch(Variants& variants, const Route& best, Aim aim)
      : variants_(variants),
        board_(variants.puzzle.board),
        original_(best),
        aim_(aim),
        fixed_(areaOf(board_)) {
    fixed_[indexOf(board_, board_.start)] = fixed_[indexOf(board_, board_.goal)] = 1;
    // Special squares are the author's idea of the puzzle.
    for (int at = 0; at < board_.specials().size(); ++at) {
      if (board_.specials()[at] != Special::plain) fixed_[at] = 1;
    }
  }

  Refinement run() {
    beginStage();
    int size = 1;
    tryEvery(original_, size);
    // Any answer at all, in case the caller stops the search for the smallest.
    if (found_.empty()) trade();
    if (found_.size() != 1) {
      const std::vector<int> spare = std::exchange(found_, {});
      const int sparePar = std::exchange(foundPar_, 0);
      beginStage();
      while (found_.empty() && hasBudget() && size < areaOf(board_)) tryEvery(original_, ++size);
      if (found_.empty()) {
        found_ = spare;
        foundPar_ = sparePar;
      }
    }
    beginStage();
    for (int idle = 0; idle < mostIdleTrades && std::ssize(found_) != size && hasBudget(); ++idle) {
      const std::size_t before = found_.size();
      trade();
      if (found_.size() != before) idle = 0;
    }

    if (found_.empty()) return {Finding::notFound, {}, original_.count};
    Refinement refinement{Finding::changed, {}, foundPar_};
    for (const int at : found_) refinement.squares.push_back(squareAt(board_, at));
    return refinement;
  }

 private:
  struct Attempt {
    Route route;
    bool meetsAim = false;
  };

  std::int64_t spent() const {
    return variants_.searches() + searchesPerReport * variants_.reports();
  }

  void beginStage() {
    budget_ = spent() + std::clamp(squaresPerStage / areaOf(board_), fewestSearches, mostSearches);
  }

  bool hasBudget() const { return !variants_.stopped() && spent() < budget_; }

  void change(int at) {
    variants_.toggle(squareAt(board_, at));
    changes_.push_back(at);
    fixed_[at] = 1;
  }

  void takeBack(int at) {
    variants_.toggle(squareAt(board_, at));
    std::erase(changes_, at);
    fixed_[at] = 0;
  }

  Attempt attempt() {
    const int par = original_.count;
    if (aim_ == Aim::harder) {
      const Route route = variants_.solve();
      return {route, route.count > par};
    }
    const Route route = variants_.solve(static_cast<int>(original_.moves.size()));
    return {route, route.count == par && variants_.isUnique(par).value_or(false)};
  }

  /// Of two sets of one size, the one that makes the board harder wins.
  void offer(int par) {
    if (!found_.empty() && changes_.size() > found_.size()) return;
    if (changes_.size() == found_.size() && par < foundPar_) return;
    found_ = changes_;
    foundPar_ = par;
  }

  /// The free squares of which one at least must change, given the variant's shortest route.
  std::vector<int> remedies(const Route& route) {
    std::vector<int> squares;
    if (route.outcome != Outcome::solved || route.count > original_.count) {
      for (int at = 0; at < areaOf(board_); ++at) squares.push_back(at);
    } else if (aim_ == Aim::unique && route.count == original_.count) {
      for (const Moves& moves : bestSolutions(variants_, route.count, 2)) {
        addSquaresBehind(variants_, moves, squares);
      }
    } else {
      addSquaresBehind(variants_, route.moves, squares);
    }
    std::vector<int> free;
    for (const int at : squares) {
      if (std::exchange(fixed_[at], 1) == 0) free.push_back(at);
    }
    for (const int at : free) fixed_[at] = 0;
    return free;
  }

  /// Whether a last change that gives this count is worth a search.
  bool isPromising(int count) const {
    if (aim_ == Aim::unique)
      return found_.empty() && (count == notKnown || count == original_.count);
    return count == notKnown || count > std::max(original_.count, foundPar_);
  }

  /// Tries every way to meet the aim with `left` more changes.
  void tryEvery(const Route& route, int left) {
    const std::vector<int> squares = remedies(route);
    const std::vector<int> counts = left == 1 ? foreseen(variants_) : std::vector<int>();
    for (const int at : squares) {
      if (!hasBudget()) break;
      if (!isPromising(left == 1 ? counts[at] : notKnown)) continue;
      change(at);
      const Attempt next = attempt();
      if (next.meetsAim) {
        offer(next.route.count);
      } else if (left > 1 && next.route.outcome != Outcome::stopped) {
        tryEvery(next.route, left - 1);
      }
      takeBack(at);
      fixed_[at] = 1;  // Every set with this square has now been tried.
    }
    for (const int at : squares) fixed_[at] = 0;
  }

  /// Makes a random change that keeps the par or meets the aim. If there is none, and the par has
  /// held so far, it makes any, which the next may mend. Empty at a dead end.
  std::optional<Attempt> changeAtRandom(const Route& route) {
    std::vector<int> squares = remedies(route);
    random_.shuffle(squares);
    const bool parHolds = route.count == original_.count;
    const std::vector<int> counts = parHolds ? std::vector<int>() : foreseen(variants_);
    for (const int at : squares) {
      if (!hasBudget()) return std::nullopt;
      if (!parHolds && counts[at] != notKnown && counts[at] < original_.count) continue;
      change(at);
      Attempt next = attempt();
      if (next.meetsAim || next.route.count == original_.count) return next;
      takeBack(at);
    }
    if (!parHolds || squares.empty()) return std::nullopt;
    change(squares.front());
    return attempt();
  }

  /// Takes back the changes that the aim does not need, and gives the par after that.
  int prune(int par) {
    for (std::size_t before = 0; before != changes_.size();) {
      before = changes_.size();
      for (const int at : std::vector(changes_)) {
        takeBack(at);
        if (const Attempt without = attempt(); without.meetsAim) {
          par = without.route.count;
        } else {
          change(at);
        }
      }
    }
    return par;
  }

  void trade() {
    std::vector<int> kept = found_;
    random_.shuffle(kept);
    kept.resize(std::max<int>(0, std::ssize(kept) - random_.between(1, largestTrade)));
    for (const int at : kept) change(at);
    const int most = found_.empty() ? areaOf(board_) / 2 : std::ssize(found_) + largestTrade;
    std::optional<Attempt> latest = attempt();
    while (latest && !latest->meetsAim && std::ssize(changes_) < most) {
      latest = changeAtRandom(latest->route);
    }
    if (latest && latest->meetsAim) offer(prune(latest->route.count));
    while (!changes_.empty()) takeBack(changes_.back());
  }

  Variants& variants_;
  const Board& board_;
  const Route& original_;
  Aim aim_;
  Random random_{1};
  /// For each square, 1 if it may not be changed now.
  std::vector<std::uint8_t> fixed_;
  std::vector<int> changes_;
  std::vector<int> found_;
  int foundPar_ = 0;
  std::int64_t budget_ = 0;
};

}  // namespace

Refinement fewestChanges(Variants& variants, const Route& best, Aim aim) {
  return ChangeSearch(variants, best, aim).run();
}

}  // namespace cornice::analysis
