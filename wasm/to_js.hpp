#pragma once

// Plain JavaScript values from the library's types. types.js has their shapes.

#include <emscripten/val.h>

#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "board/names.hpp"
#include "cornice.hpp"
#include "play/replay.hpp"
#include "rules/rule_set.hpp"

namespace cornice::js {

using emscripten::val;

val objectOf(std::initializer_list<std::pair<const char*, val>> fields);

/// A copy: a view would dangle, and posting it to a worker would copy the whole heap.
template <typename Number>
val typedArrayOf(const std::vector<Number>& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

val toJs(int number);
val toJs(std::string_view text);
val toJs(Square square);
val toJs(const Puzzle& puzzle);
val toJs(const Reading& reading);
val toJs(const Progress& progress);
val toJs(const PlayedStep& step);
val toJs(const RuleSet& rules);
/// The object that `cornice solve --json` prints.
val toJs(const Puzzle& puzzle, const Solution& solution);
/// An `Error`, not yet thrown.
val toJs(const Error& error);

template <typename T>
val toJs(const std::optional<T>& value) {
  return value ? toJs(*value) : val::null();
}

val arrayOf(const auto& items, auto convert) {
  val array = val::array();
  for (const auto& item : items) array.call<void>("push", convert(item));
  return array;
}

template <typename T>
val toJs(const std::vector<T>& items) {
  return arrayOf(items, [](const T& item) { return toJs(item); });
}

}  // namespace cornice::js
