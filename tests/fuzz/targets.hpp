#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace cornice::fuzz {

using Seeds = std::vector<std::string>;

struct Target {
  std::string_view name;
  /// Throws if a property does not hold. Says whether the product accepted the input.
  bool (*run)(std::string_view input);
  /// Inputs to start from, which the product accepts.
  Seeds (*seeds)();
  /// False where a refusal means that the code under test was not reached.
  bool keepsRefused = true;
};

extern const Target textTarget;
extern const Target pictureTarget;
extern const Target linkTarget;
extern const Target packTarget;
extern const Target checkerTarget;
extern const Target problemTarget;

inline constexpr std::array targets{&textTarget, &pictureTarget, &linkTarget,
                                    &packTarget, &checkerTarget, &problemTarget};

}  // namespace cornice::fuzz
