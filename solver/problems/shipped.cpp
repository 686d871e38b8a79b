#include "problems/description.hpp"

namespace cornice::problems {

std::span<const Shipped> shippedProblems() {
  static constexpr Shipped all[]{
#include "shipped_problems.inc"
  };
  return all;
}

}  // namespace cornice::problems
