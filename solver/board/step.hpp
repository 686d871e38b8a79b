#pragma once

#include <cstdint>
#include <optional>

#include "board/direction.hpp"

namespace cornice {

enum class Landing : std::uint8_t {
  refused,  ///< The move is not allowed, and nothing happens.
  rests,
  arrives,
  fallsOff,
};

/// What one move does.
struct Step {
  Landing landing = Landing::refused;
  /// Where the move ends. For a stone that falls off, the first square past the edge.
  Square to{};
  std::optional<Square> broken{};

  friend bool operator==(const Step&, const Step&) = default;
};

}  // namespace cornice
