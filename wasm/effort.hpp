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

/// Options that have more fields derive from this.
struct Limits {
  Seconds timeLimit{};

  /// The time starts now.
  Effort effort() const;
};

Result<Seconds> secondsFrom(const val& value, std::string_view name);
Result<Effort> effortFrom(const val& value, std::string_view name);

template <>
inline constexpr auto shape<Seconds> = Custom<Seconds>{typeOf<double>, nullptr, secondsFrom};

inline constexpr auto timeLimitField = optionalField("timeLimit", &Limits::timeLimit);

template <>
inline constexpr auto shape<Limits> = options<Limits>("Limits", timeLimitField);

template <>
inline constexpr auto shape<Effort> = Custom<Effort>{typeOf<Limits>, nullptr, effortFrom};

template <>
inline constexpr auto shape<Progress> =
    record<Progress>("Progress", field("atLeast", &Progress::atLeast),
                     field("best", &Progress::best), field("positions", &Progress::positions));

}  // namespace cornice::js
