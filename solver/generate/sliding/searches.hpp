#pragma once

#include "board/route.hpp"
#include "generate/sliding/budget.hpp"
#include "generate/sliding/draft.hpp"
#include "generate/sliding/tour.hpp"

namespace cornice::sliding {

struct Proof {
  Route route;
  /// As in `Draft`.
  int proofWork = 0;
};

/// What the sliding generator needs beyond a rule set's entry. Each search charges the budget for
/// its work, and may give up on a board whose proof is long.
struct Searches {
  /// It need not look past `limit` throws.
  Proof (*search)(const Board& board, int limit, Budget& budget);
  /// False if another solution is as short as the draft's.
  bool (*provedUnique)(const Draft& draft, Budget& budget);
  /// A `Tour` with the rule set's step.
  TourFindings (*tour)(const Draft& draft);
};

}  // namespace cornice::sliding
