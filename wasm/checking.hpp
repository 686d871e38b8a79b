#pragma once

// What the verdict on an output shares with a hunt's.

#include "expose.hpp"
#include "judge/diagnosis.hpp"

namespace cornice::js {

using judge::Example;
using judge::MistakeMessages;

/// What a known mistake makes of a board.
struct WrongAnswer : Answer {
  /// As the program sees it.
  Puzzle puzzle;
};

std::optional<WrongAnswer> wrongAnswerIn(const Example& example);

Result<judge::Contest> contestFor(Rules rules);

template <>
inline constexpr auto shape<MistakeMessages> = record<MistakeMessages>(
    "MistakeMessages", field("title", &MistakeMessages::title),
    field("cause", &MistakeMessages::cause), field("fix", &MistakeMessages::fix));

template <>
inline constexpr auto shape<WrongAnswer> =
    record<WrongAnswer>("WrongAnswer", field("puzzle", &WrongAnswer::puzzle),
                        field("routes", &WrongAnswer::routes), field("steps", &WrongAnswer::steps));

template <>
inline constexpr auto shape<Example> = record<Example>(
    "Example", field("puzzles", &Example::puzzles), field("expected", &Example::expected),
    field("given", &Example::given), optionalField("wrong", wrongAnswerIn));

}  // namespace cornice::js
