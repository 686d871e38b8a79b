#include "formats/scanning/encoding.hpp"

#include <catch2/catch_test_macros.hpp>

#include <string>
#include <string_view>

namespace cornice::test {
namespace {

std::string decodedFrom(std::u16string_view units, bool bigEndian, std::string_view tail = "") {
  std::string bytes;
  for (const char16_t unit : units) {
    for (const bool high : {bigEndian, !bigEndian}) bytes += static_cast<char>(unit >> 8 * high);
  }
  bytes += tail;
  std::string storage;
  return std::string(decodedText(bytes, storage));
}

}  // namespace

TEST_CASE("UTF-16 is decoded in either order, and damage to it stays in sight", "[formats]") {
  for (const bool bigEndian : {false, true}) {
    CHECK(decodedFrom(u"\uFEFF迷路 é🥌\n", bigEndian) == "迷路 é🥌\n");
    CHECK(decodedFrom(u"1 0\n", bigEndian) == "1 0\n");
    CHECK(decodedFrom(u"\uFEFF", bigEndian).empty());
    CHECK(decodedFrom(u"\uFEFF#\xd83e\n\xdd4c#\xd83e", bigEndian) == "#\uFFFD\n\uFFFD#\uFFFD");
    CHECK(decodedFrom(u"\uFEFF#", bigEndian, "#") == "#\uFFFD");
    CHECK(decodedFrom(u"\uFEFF#", bigEndian, "\x1a") == "#");
  }
  CHECK(utf8Of(U'🥌') == "🥌");
}

}  // namespace cornice::test
