#pragma once

#include <optional>
#include <vector>

#include "textbook/positions.hpp"
#include "textbook/search.hpp"

namespace cornice::textbook {

/// When a position that has been reached before is tried again.
enum class Revisit : std::uint8_t { never, ifCloser, ifCheaper };

/// What the searches share: it makes their moves, knows where they have been and records it all.
/// They keep only their frontiers, as entries' numbers.
class Explorer {
 public:
  Explorer(const RuleSet& rules, const Puzzle& puzzle, const Search& search, int mostEvents);

  const Entry& operator[](int entry) const { return positions_[entry]; }

  /// The most moves that a route may have.
  int limit() const { return limit_; }

  /// For a search that wants any route. Under a limit, a position first reached the long way round
  /// may have too few moves left, so it must get another chance.
  Revisit revisitWithinLimit() const;

  const Moves& headings() const { return headings_; }

  /// The events so far.
  int steps() const { return static_cast<int>(events_.size()); }

  bool isGoal(int entry) const { return positions_.hasWon(entry); }

  /// Its position has since been reached by a better way.
  bool isOutdated(int entry) const { return positions_[entry].replacedBy != none; }

  /// False once there is a route, or the recording is full.
  bool goesOn() const { return !figures_.moves && !isFull(); }

  /// The different positions reached since `begin`.
  int reached() const { return reached_; }

  /// Forgets where it has been, and gives an entry for the start.
  int begin();

  /// An entry for each position that wins.
  std::vector<int> beginAtGoal();

  /// The entry for where the move leads, unless it is illegal or that is nothing new. A move into
  /// the other half of a bidirectional search completes the route.
  std::optional<int> tryMove(int from, Direction way, Revisit revisit);

  /// The same, for the half that began at the goal. See `Positions::before`.
  std::optional<int> tryMoveBack(int to, Direction way, bool tookItem);

  void note(Act act, int entry, Direction way = Direction::west, int target = none);

  /// `frontier` is what the search has left, in order.
  Recording finish(const std::vector<int>& frontier) &&;

 private:
  bool isFull() const { return steps() >= mostEvents_; }
  int add(Entry entry);
  int addRoot(const Entry& root);
  std::optional<int> reach(const Entry& next, Revisit revisit);
  void join(const Entry& next, int met);

  const Board& board_;
  int limit_;
  int mostEvents_;
  Positions positions_;
  std::vector<int> estimates_;
  Moves headings_;
  std::vector<Event> events_;
  int reached_ = 0;
  int waiting_ = 0;
  Figures figures_;
};

}  // namespace cornice::textbook
