// The fuzz targets without libFuzzer.

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <filesystem>

#include "input.hpp"
#include "support/random.hpp"
#include "targets.hpp"

namespace cornice::fuzz {

TEST_CASE("fuzz: every seed is accepted, so that fuzzing starts deep", "[fuzz]") {
  for (const Target* target : targets) {
    for (const std::string& seed : target->seeds()) {
      CAPTURE(target->name, seed);
      CHECK(target->run(seed));
    }
  }
}

TEST_CASE("fuzz: the inputs that showed a fault keep every property", "[fuzz]") {
  using std::filesystem::directory_iterator;
  for (const auto& folder : directory_iterator(CORNICE_SOURCE_DIR "/tests/fuzz/found")) {
    const auto target =
        std::ranges::find(targets, folder.path().filename().string(), &Target::name);
    REQUIRE(target != targets.end());
    for (const auto& file : directory_iterator(folder)) {
      CAPTURE(file.path());
      CHECK_NOTHROW((*target)->run(contentsOf(file)));
    }
  }
}

TEST_CASE("fuzz: damaged text is refused, or reads back the same", "[fuzz]") {
  const Seeds seeds = textTarget.seeds();
  Random random(5);
  int accepted = 0;
  for (int round = 0; round < 5000; ++round) {
    std::string input = random.pick(seeds);
    const std::string& other = random.pick(seeds);
    const int at = random.between(0, input.size() - 1);
    const int from = random.between(0, other.size() - 1);
    const int removed = random.percent(10) ? input.size() : random.between(0, 3);
    input.replace(at, removed, other.substr(from, random.between(0, 3)));
    CAPTURE(input);
    accepted += textTarget.run(input);
  }
  CHECK(accepted > 250);
}

}  // namespace cornice::fuzz
