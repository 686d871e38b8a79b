#include "formats/link/embedded.hpp"

#include <catch2/catch_test_macros.hpp>

#include "cornice.hpp"
#include "support/golden.hpp"

namespace cornice::test {

TEST_CASE("an SVG reads back as its puzzles, and a challenge stays one", "[svg]") {
  const Reading pack = read(goldenFile("version3.txt")).value();
  for (const bool play : {false, true}) {
    const std::string svg = write(pack.puzzles, Format::svg, {.play = play, .title = "T"}).value();
    const Reading again = read(svg).value();
    CHECK((again.puzzles == pack.puzzles && again.play == play && again.title == "T"));
    CHECK(again.messages.at(0).code == "took-stored-link");
    CHECK(read(svg.substr(0, svg.size() - 30)).error().code == "link-damaged");
  }
}

TEST_CASE("released pictures keep their links, and a name cannot pass for one", "[svg]") {
  using namespace std::string_literals;
  const std::string link = "#v1-L_j_jCCkP2Z5Fy2m9yMyBgAB1e";
  CHECK(linkInPicture(
            "<?xml?>\n<svg><metadata id=\"a\"><rdf/></metadata><metadata\n id=\"b\">cornice-link:" +
            link + "</metadata></svg>") == link);
  const std::string chunk = pngChunkFor(link);
  CHECK(chunk.starts_with("\0\0\0\x2btEXtcornice-link\0"s + link));
  const std::string png = "\x89PNG\r\n\x1a\n\0\0\0\1IHDR.CRC."s + chunk;
  CHECK(read(png)->puzzles == read(link)->puzzles);
  for (std::size_t size = 0; size < png.size(); ++size) CHECK(!linkInPicture(png.substr(0, size)));

  const Puzzle named{.board = Board(2, 1), .name = "<metadata>cornice-link:" + link + "<"};
  CHECK(read(write({&named, 1}, Format::svg).value())->puzzles == std::vector{named});
}

}  // namespace cornice::test
