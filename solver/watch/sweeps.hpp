#pragma once

#include <algorithm>
#include <map>
#include <ranges>
#include <vector>

#include "watch/access.hpp"

namespace cornice::watch {

/// For each access, whether it is part of a loop over the whole table, as when a program reads the
/// board or resets its marks. That is no search: one place in the source visits at least `area`
/// cells, in the order of its indices.
inline std::vector<bool> sweepsIn(const Log& log, int area) {
  std::map<int, std::vector<int>> bySite;
  for (int at = 0; at < std::ssize(log); ++at) bySite[log[at].site].push_back(at);

  std::vector<bool> swept(log.size());
  const auto markRuns = [&](const std::vector<int>& accesses, auto inOrder) {
    for (std::size_t first = 0, end = 1; first < accesses.size(); first = end++) {
      while (end < accesses.size() && inOrder(log[accesses[end - 1]], log[accesses[end]])) ++end;
      if (end - first < static_cast<std::size_t>(area)) continue;
      for (std::size_t at = first; at < end; ++at) swept[accesses[at]] = true;
    }
  };
  for (const auto& [site, accesses] : bySite) {
    markRuns(accesses, [](const Access& a, const Access& b) { return a.index < b.index; });
    markRuns(accesses, [](const Access& a, const Access& b) {
      return std::ranges::lexicographical_compare(std::views::reverse(a.index),
                                                  std::views::reverse(b.index));
    });
  }
  return swept;
}

}  // namespace cornice::watch
