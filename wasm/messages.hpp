#pragma once

// The shapes of messages and errors.

#include "record.hpp"
#include "values.hpp"

namespace cornice::js {

using Arguments = std::vector<Message::Argument>;

std::string argumentsType();
val argumentsToJs(const Arguments& arguments);

template <>
inline constexpr auto shape<Arguments> = Custom<Arguments>{argumentsType, argumentsToJs};

template <>
inline constexpr auto shape<Message> =
    record<Message>("Message", field("code", &Message::code), field("args", &Message::arguments),
                    field("message", &Message::english));

template <int Error::* Place>
std::optional<int> placeOf(const Error& error) {
  return error.*Place > 0 ? std::optional(error.*Place) : std::nullopt;
}

/// An error as a value. Its `message` starts with the place.
template <>
inline constexpr auto shape<Error> = record<Error>(
    "Problem", field("code", &Error::code),
    field("args", [](const Error& error) { return error.reason.arguments; }),
    field("message", &Error::message), optionalField("board", placeOf<&Error::board>),
    optionalField("line", placeOf<&Error::line>), optionalField("column", placeOf<&Error::column>));

/// A JavaScript `Error` with those fields, not yet thrown.
val throwable(const Error& error);

/// A failure is returned for instance.js to throw: a throw from C++ would skip the destructors.
template <typename T>
inline constexpr auto shape<Result<T>> =
    Custom<Result<T>>{typeOf<T>, [](const Result<T>& result) {
                        return result ? toJs(*result) : throwable(result.error());
                      }};
template <>
inline constexpr auto shape<Result<void>> = Custom<Result<void>>{
    [] { return std::string("void"); },
    [](const Result<void>& done) { return done ? val::undefined() : throwable(done.error()); }};

}  // namespace cornice::js
