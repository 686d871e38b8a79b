// What the page needs to know of the rule sets, and of the library's limits.

#include "board/limits.hpp"
#include "expose.hpp"
#include "rules/checks.hpp"

namespace cornice::js {
namespace {

using RuleTable = std::span<const RuleSet>;

struct Maximums {
  int throws = maxThrowLimit;
  std::size_t inputBytes = maxInputBytes;
  int packBoards = maxPackBoards;
};

Maximums maximums() { return {}; }

}  // namespace

template <>
constexpr auto shape<RuleSet> = record<RuleSet>(
    "RuleTraits",  //
    field("maxSide", &RuleSet::maxSide), field("defaultLimit", &RuleSet::defaultLimit),
    field("unit", &RuleSet::unit), field("slides", &RuleSet::slides), field("look", &RuleSet::look),
    field("routes", &RuleSet::routes));

template <>
constexpr auto shape<RuleTable> =
    Custom<RuleTable>{[] { return "Record<" + typeOf<Rules>() + ", " + typeOf<RuleSet>() + ">"; },
                      [](const RuleTable& table) {
                        val object = val::object();
                        for (const RuleSet& rules : table)
                          object.set(toJs(rules.name), toJs(rules));
                        return object;
                      }};

template <>
constexpr auto shape<Maximums> = record<Maximums>("Maximums", field("throws", &Maximums::throws),
                                                  field("inputBytes", &Maximums::inputBytes),
                                                  field("packBoards", &Maximums::packBoards));

EMSCRIPTEN_BINDINGS(rules) {
  expose<ruleSets>("rules()");
  expose<maximums>("limits()");
  expose<checkName>("checkName(name)");
}

}  // namespace cornice::js
