#pragma once

// A binding that takes an `Effort` gets a time limit, and in a worker reports its progress.

#include <cmath>

#include "board/effort.hpp"
#include "record.hpp"
#include "values.hpp"

namespace cornice::js {

struct Seconds {
  double count = INFINITY;
};

struct Listener {
  val call = val::undefined();
};

/// Options that have more fields derive from this.
struct Limits {
  Seconds timeLimit{};
  Listener onProgress{};

  /// The time starts now.
  Effort effort() const;
};

Result<Seconds> secondsFrom(const val& value, std::string_view name);
Result<Listener> listenerFrom(const val& value, std::string_view name);
Result<Effort> effortFrom(const val& value, std::string_view name);

template <>
inline constexpr auto shape<Seconds> =
    Custom<Seconds>{[] { return typeOf<double>(); }, nullptr, secondsFrom};
template <>
inline constexpr auto shape<Listener> = Custom<Listener>{nullptr, nullptr, listenerFrom};

inline constexpr auto timeLimitField = optionalField("timeLimit", &Limits::timeLimit);
inline constexpr auto onProgressField = unlistedField("onProgress", &Limits::onProgress);

template <>
inline constexpr auto shape<Limits> = record<Limits>("Limits", timeLimitField, onProgressField);

template <>
inline constexpr auto shape<Effort> =
    Custom<Effort>{[] { return typeOf<Limits, Way::in>(); }, nullptr, effortFrom};

template <>
inline constexpr auto shape<Progress> =
    record<Progress>("Progress", field("atLeast", &Progress::atLeast),
                     field("best", &Progress::best), field("positions", &Progress::positions));

}  // namespace cornice::js
