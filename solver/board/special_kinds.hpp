#pragma once

// The one table of special squares. A new kind is a row here, its effect in the steps of the rule
// sets that heed it, and its picture in drawing/specials.cpp.

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "board/direction.hpp"
#include "board/special.hpp"

namespace cornice {

enum class Effect : std::uint8_t { none, rough, arrow, portal, key, door, gem };

/// In the order of `Effect`.
inline constexpr std::array<std::string_view, 7> effectNames{"none", "rough", "arrow", "portal",
                                                             "key",  "door",  "gem"};

/// There are so many pairs of portals, and as many letters of key.
inline constexpr int pairCount = 4;

struct SpecialKind {
  Special special = Special::plain;
  Effect effect = Effect::none;
  /// Of entering it in terrain.
  std::uint8_t cost = 1;
  /// An arrow's `Direction`, or which of the pairs a portal, a key or a door belongs to.
  std::uint8_t variant = 0;

  constexpr Direction heading() const { return static_cast<Direction>(variant); }
};

inline constexpr auto specialKinds = std::to_array<SpecialKind>({
    {Special::cost2, Effect::rough, 2},
    {Special::cost3, Effect::rough, 3},
    {Special::cost4, Effect::rough, 4},
    {Special::cost5, Effect::rough, 5},
    {Special::cost6, Effect::rough, 6},
    {Special::cost7, Effect::rough, 7},
    {Special::cost8, Effect::rough, 8},
    {Special::cost9, Effect::rough, 9},
    {Special::arrowWest, Effect::arrow, 1, 0},
    {Special::arrowNorth, Effect::arrow, 1, 1},
    {Special::arrowEast, Effect::arrow, 1, 2},
    {Special::arrowSouth, Effect::arrow, 1, 3},
    {Special::portalW, Effect::portal, 1, 0},
    {Special::portalX, Effect::portal, 1, 1},
    {Special::portalY, Effect::portal, 1, 2},
    {Special::portalZ, Effect::portal, 1, 3},
    {Special::keyA, Effect::key, 1, 0},
    {Special::keyB, Effect::key, 1, 1},
    {Special::keyC, Effect::key, 1, 2},
    {Special::keyD, Effect::key, 1, 3},
    {Special::doorA, Effect::door, 1, 0},
    {Special::doorB, Effect::door, 1, 1},
    {Special::doorC, Effect::door, 1, 2},
    {Special::doorD, Effect::door, 1, 3},
    {Special::gem, Effect::gem},
});

inline constexpr auto kindsBySymbol = [] {
  std::array<SpecialKind, 256> kinds{};
  for (const SpecialKind& kind : specialKinds) kinds[static_cast<int>(kind.special)] = kind;
  return kinds;
}();

/// A value that is no special square counts as plain.
constexpr const SpecialKind& kindOf(Special special) {
  return kindsBySymbol[static_cast<int>(special)];
}

constexpr char symbolOf(Special special) { return static_cast<char>(special); }

/// Empty for a symbol that is no special square's.
constexpr std::optional<Special> specialOf(char symbol) {
  const Special special = kindsBySymbol[static_cast<unsigned char>(symbol)].special;
  return special == Special::plain ? std::nullopt : std::optional(special);
}

/// The arrow, portal, key or door of that `SpecialKind::variant`.
constexpr Special specialWith(Effect effect, int variant) {
  for (const SpecialKind& kind : specialKinds) {
    if (kind.effect == effect && kind.variant == variant) return kind.special;
  }
  return Special::plain;
}

/// Rough ground, or for a cost of 1 a plain square.
constexpr Special groundCosting(int cost) {
  return cost == 1 ? Special::plain : static_cast<Special>('0' + cost);
}

/// What it becomes when its board makes that many quarter turns clockwise.
constexpr Special turned(Special special, int quarterTurns) {
  const SpecialKind& kind = kindOf(special);
  if (kind.effect != Effect::arrow) return special;
  return specialWith(Effect::arrow, static_cast<int>(turned(kind.heading(), quarterTurns)));
}

/// What it becomes when its board's left and right change places.
constexpr Special mirrored(Special special) {
  const bool level = special == Special::arrowWest || special == Special::arrowEast;
  return level ? turned(special, 2) : special;
}

}  // namespace cornice
