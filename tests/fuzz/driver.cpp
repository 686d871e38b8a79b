// libFuzzer's way in: `fuzzer --target=NAME [--seeds=FOLDER] [libFuzzer's arguments]`. It leaves
// alone the arguments that begin with two dashes.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <span>

#include "targets.hpp"

namespace cornice::fuzz {
namespace {

const Target* chosen = nullptr;

std::string_view valueOf(std::string_view option, std::span<char*> arguments) {
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(option)) return argument.substr(option.size());
  }
  return {};
}

void writeSeeds(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  for (int number = 0; const std::string& seed : chosen->seeds()) {
    std::ofstream(folder / ("seed-" + std::to_string(++number)), std::ios::binary) << seed;
  }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer sets these names.

extern "C" int LLVMFuzzerInitialize(int* count, char*** values) {
  const std::span<char*> arguments(*values, *count);
  for (const Target* target : targets) {
    if (target->name == valueOf("--target=", arguments)) chosen = target;
  }
  if (chosen == nullptr) {
    std::fputs("Give --target=text, picture, link or checker.\n", stderr);
    std::exit(2);
  }
  if (const auto folder = valueOf("--seeds=", arguments); !folder.empty()) writeSeeds(folder);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const bool accepted = chosen->run({reinterpret_cast<const char*>(bytes), size});
  return accepted || chosen->keepsRefused ? 0 : -1;
}

// NOLINTEND(readability-identifier-naming)

}  // namespace cornice::fuzz
