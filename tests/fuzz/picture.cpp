// The picture reader. An input is a PNG for the command's decoder, or else a small grey picture and
// how to enlarge it, and then perhaps the reading options.

#include "formats/picture/picture.hpp"

#include <zlib.h>

#include <algorithm>

#include "board/squares.hpp"
#include "cli/io/png.hpp"
#include "cornice.hpp"
#include "input.hpp"
#include "properties.hpp"
#include "support/words.hpp"
#include "targets.hpp"

namespace cornice::fuzz {
namespace {

using namespace std::string_literals;

constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
constexpr int longestSide = 160;

std::string bigEndian(std::uint32_t value) {
  return {static_cast<char>(value >> 24), static_cast<char>(value >> 16),
          static_cast<char>(value >> 8), static_cast<char>(value)};
}

std::string chunk(std::string_view name, std::string_view data) {
  const std::string body = words(name, data);
  const uLong crc = crc32(0, reinterpret_cast<const Bytef*>(body.data()), body.size());
  return words(bigEndian(data.size()), body, bigEndian(crc));
}

std::string deflated(std::string_view data) {
  uLong size = compressBound(data.size());
  std::string bytes(size, '\0');
  compress2(reinterpret_cast<Bytef*>(bytes.data()), &size,
            reinterpret_cast<const Bytef*>(data.data()), data.size(), Z_NO_COMPRESSION);
  return bytes.substr(0, size);
}

/// Mends every chunk's length and CRC, and packs a chunk named `ROWS` into image data, so that a
/// changed byte reaches the pixels. What is too short for a chunk stays as it is.
std::string mended(std::string_view png) {
  std::string file(png.substr(0, signature.size()));
  for (png.remove_prefix(file.size()); png.size() >= 12;) {
    std::size_t length = 0;
    for (int left = 4; left > 0; --left) length = length * 256 + takeChoice(png);
    const std::string_view name = png.substr(0, 4);
    const std::string_view data = png.substr(4, std::min(length, png.size() - 8));
    file += name == "ROWS" ? chunk("IDAT", deflated(data)) : chunk(name, data);
    png.remove_prefix(data.size() + 8);
  }
  return words(file, png);
}

/// For each pixel along a side, in order, the square that it shows, or -1 in the margin.
std::vector<int> squaresAlong(int squares, int even, int odd, int margin) {
  std::vector<int> shown(margin, -1);
  // The widths are in eighths of a pixel.
  for (int square = 0, end = 4; square < squares && shown.size() < longestSide; ++square) {
    end += square % 2 == 0 ? even : odd;
    shown.resize(margin + end / 8, square);
  }
  shown.resize(shown.size() + margin, -1);
  return shown;
}

/// Averages each pixel with the next one across, and the next one down.
void blur(Picture& picture) {
  std::vector<std::uint8_t>& greys = picture.greys;
  for (const int step : {1, picture.width}) {
    for (int at = 0; at + step < greys.size(); ++at) greys[at] = (greys[at] + greys[at + step]) / 2;
  }
}

/// Six choices, then a grey for each square. With the least widths, a square is a pixel.
Picture painted(std::string_view input) {
  const int columns = takeChoice(input) + 1;
  const int even = takeChoice(input, 80) + 8;
  const int odd = even + takeChoice(input, 80);
  const int margin = takeChoice(input, 12);
  const int page = 255 - takeChoice(input);
  const int blurs = takeChoice(input, 3);
  const std::vector<int> xs = squaresAlong(columns, even, odd, margin);
  const std::vector<int> ys = squaresAlong(input.size() / columns, even, odd, margin);
  Picture picture{static_cast<int>(xs.size()), static_cast<int>(ys.size())};
  picture.greys.reserve(xs.size() * ys.size());
  for (const int y : ys) {
    for (const int x : xs) {
      const std::uint8_t grey = x < 0 || y < 0 ? page : input[y * columns + x];
      picture.greys.push_back(grey);
      picture.chromas.push_back(grey % 8 == 1 ? 200 : 0);
      picture.hues.push_back(grey % 8 == 1 ? static_cast<Hue>(1 + grey / 8 % 3) : Hue{});
    }
  }
  for (int round = 0; round < blurs; ++round) blur(picture);
  return picture;
}

bool run(std::string_view input) {
  const std::vector<char> bytes = takePart(input);
  const std::string_view file(bytes);
  ReadOptions options = takeOptions(input);
  if (options.wall == "l") options.wall = "light";
  if (cli::isPicture(file)) {
    const auto reading = cli::readPng(mended(file), options);
    expectSound(reading);
    return reading.has_value();
  }
  const Picture picture = painted(file);
  const auto reading = readPicture(picture, options);
  expectSound(reading);
  expectAgreement(preview(picture, options), reading);
  return reading.has_value();
}

/// Each square as the bytes of its pixel, and each row after `opening`.
std::string rowsOf(const Board& board, std::string_view opening, std::string_view wall,
                   std::string_view open) {
  std::string rows;
  for (const Square square : squaresOf(board)) {
    rows += words(square.x == 0 ? opening : "", board.isWall(square) ? wall : open);
  }
  return rows;
}

std::string pngOf(const Board& board, char depth, char type, std::string_view wall,
                  std::string_view open, std::string_view palette = "") {
  const std::string header =
      words(bigEndian(board.width()), bigEndian(board.height()), depth, type, "\0\0\0"s);
  return words(signature, chunk("IHDR", header), palette,
               chunk("ROWS", rowsOf(board, "\0"s, wall, open)), chunk("IEND", ""));
}

Seeds seeds() {
  const Board large = generate({.width = 31, .height = 21})->board;
  const Board small = read(contentsOf("tests/golden/version1.txt"))->puzzles[0].board;
  const auto drawing = [](const Board& board, const std::string& style) {
    return words(static_cast<char>(board.width() - 1), style, rowsOf(board, "", "\0"s, "\xff"));
  };
  Seeds files{
      drawing(small, "\0\0\0\0\0"s),
      drawing(small, "\x48\0\5\0\1"s),
      drawing(large, "\x08\x18\3\0\0"s),
      drawing(large, "\0\0\0\0\0"s),
      drawing(large, "\5\0\2\0\0"s),
      drawing(large, "\x10\0\2\0\0"s),
      drawing(large, "\0\x20\4\0\0"s),
      pngOf(small, 8, 0, "\0"s, "\xff"),
      mended(pngOf(small, 16, 0, "\0\0"s, "\xff\xff")),
      pngOf(small, 8, 2, "\0\0\x80"s, "\xff\xff\xff"),
      pngOf(small, 8, 3, "\1", "\0"s, chunk("PLTE", "\0\0\0\1\1\1"s) + chunk("tRNS", "\0"s)),
      pngOf(small, 8, 6, "\0\0\0\xff"s, "\0\0\0\0"s)};
  for (std::string& file : files) file += words(separator, std::string(7, '\0'));
  return files;
}

}  // namespace

const Target pictureTarget{"picture", run, seeds};

}  // namespace cornice::fuzz
