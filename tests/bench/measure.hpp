#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <limits>
#include <string>
#include <utility>

#ifdef __EMSCRIPTEN__
#include <emscripten/emscripten.h>
#include <emscripten/heap.h>
#else
#include <sys/resource.h>
#endif

namespace cornice::bench {

/// The processor's time so far, which leaves out any wait for a core.
inline double busyMilliseconds() {
#ifdef __EMSCRIPTEN__
  // Emscripten's `clock` is the time on the wall.
  return EM_ASM_DOUBLE({
    const used = process.cpuUsage();
    return (used.user + used.system) / 1000;
  });
#else
  return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}

/// The quickest of several runs, which is the one that other programs disturbed least.
double milliseconds(int runs, const auto& work) {
  double best = std::numeric_limits<double>::max();
  for (int run = 0; run < runs; ++run) {
    const double begin = busyMilliseconds();
    work();
    best = std::min(best, busyMilliseconds() - begin);
  }
  return best;
}

/// The quickest run of a whole second's. Node optimises a function only once it has run for a
/// while, so a fixed count of runs would time quick work unoptimised.
double warmMilliseconds(const auto& work) {
  double best = std::numeric_limits<double>::max();
  for (const double end = busyMilliseconds() + 1000; busyMilliseconds() < end;) {
    best = std::min(best, milliseconds(1, work));
  }
  return best;
}

/// The quickest runs of two sides. They take turns, so that a busy spell slows both.
std::pair<double, double> sideBySide(int runs, const auto& ours, const auto& peer) {
  std::pair best{milliseconds(1, ours), milliseconds(1, peer)};
  for (int run = 1; run < runs; ++run) {
    best.first = std::min(best.first, milliseconds(1, ours));
    best.second = std::min(best.second, milliseconds(1, peer));
  }
  return best;
}

/// The most that this process has held so far. Under Node, the module's whole memory.
inline double peakMebibytes() {
#ifdef __EMSCRIPTEN__
  return emscripten_get_heap_size() / 1048576.0;
#else
  // Linux's `getrusage` would count the program that started this one.
  std::ifstream status("/proc/self/status");
  double kibibytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:" && status >> kibibytes) return kibibytes / 1024;
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;
#endif
  return usage.ru_maxrss / 1024.0;
#endif
}

/// A row of the table. `peer` is 0 where there is none.
inline void report(const std::string& work, double ours, double peer) {
  std::printf(R"({"work":"%s","ours":%g,"peer":%g,"peak":%g})"
              "\n",
              work.c_str(), ours, peer, peakMebibytes());
}

inline void requireRight(bool right, const std::string& what) {
  if (right) return;
  std::fprintf(stderr, "wrong answer: %s\n", what.c_str());
  std::exit(1);
}

}  // namespace cornice::bench
