#include "support/phrase.hpp"

#include <catch2/catch_test_macros.hpp>

#include <string_view>

namespace cornice {
namespace {

CORNICE_PHRASE(sampleCount, "sample-count", "{count} {count|wall|walls} of '{symbol}' at {square}");
CORNICE_PHRASE(sampleNest, "sample-nest", "{name}: {first}; then {others}");

TEST_CASE("a message keeps its arguments as data, and words them in English") {
  const Message one = say(sampleCount, 1, '#', Square{2, 3});
  const Message two = say(sampleCount, std::size_t{2}, "{x}", Square{0, 1});
  CHECK(one.english() == "1 wall of '#' at 2,3");
  REQUIRE(one.arguments.size() == 3);
  CHECK(one.arguments[2].name == "square");
  CHECK(std::get<Square>(one.arguments[2].value) == Square{2, 3});

  const Error error = failure(sampleNest, std::string("a"), two, std::vector{one, one}).error();
  CHECK(error.code == "sample-nest");
  CHECK(error.cause ==
        "a: 2 walls of '{x}' at 0,1; then 1 wall of '#' at 2,3, 1 wall of '#' at 2,3");
  CHECK(error.reason.english() == error.cause);
}

TEST_CASE("a message has a code of its own, and names no flag") {
  std::string_view previous;
  bool hasSample = false;
  for (const Wording& wording : allWordings()) {
    const std::string_view code = wording.code;
    CAPTURE(code);
    CHECK(code > previous);
    CHECK(code.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") ==
          std::string_view::npos);
    CHECK(!std::string_view(wording.pattern).contains(" --"));
    hasSample |= code == "sample-nest";
    previous = code;
  }
  CHECK(hasSample);
}

}  // namespace
}  // namespace cornice
