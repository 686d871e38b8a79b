#include "formats/link/embedded.hpp"

#include <cstdint>

#include "formats/link/alphabet.hpp"
#include "support/words.hpp"

namespace cornice {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";
/// A chunk's type, and the keyword that opens its data.
constexpr std::string_view chunkOpening = "tEXtcornice-link\0"sv;
/// A chunk has three of these around its data: its length, its type and its CRC.
constexpr std::size_t wordBytes = 4;

constexpr std::string_view svgLabel = "cornice-link:";
/// An editor may put a declaration and comments above the root element.
constexpr std::size_t longestSvgProlog = 1024;

std::string bigEndian(std::uint32_t value) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(value >> shift);
  return bytes;
}

std::optional<std::string_view> linkInChunks(std::string_view chunks) {
  while (chunks.size() >= 3 * wordBytes) {
    std::size_t length = 0;
    for (const unsigned char byte : chunks.substr(0, wordBytes)) length = length << 8 | byte;
    if (length > chunks.size() - 3 * wordBytes) break;
    const std::string_view chunk = chunks.substr(wordBytes, wordBytes + length);
    if (chunk.starts_with(chunkOpening)) return chunk.substr(chunkOpening.size());
    chunks.remove_prefix(3 * wordBytes + length);
  }
  return std::nullopt;
}

/// An editor may add attributes, and other metadata. A puzzle's name cannot pass for the element,
/// since a `<` in it is escaped.
std::optional<std::string_view> linkInMarkup(std::string_view markup) {
  constexpr std::string_view element = "<metadata";
  for (std::size_t at = markup.find(element); at != std::string_view::npos;
       at = markup.find(element)) {
    const std::size_t end = markup.find('>', at);
    if (end == std::string_view::npos) break;
    markup.remove_prefix(end + 1);
    if (markup.starts_with(svgLabel)) {
      return markup.substr(0, markup.find('<')).substr(svgLabel.size());
    }
  }
  return std::nullopt;
}

}  // namespace

void embedInSvg(std::string& svg, std::string_view link) {
  svg.insert(svg.rfind("</svg>"), words("<metadata>", svgLabel, link, "</metadata>\n"));
}

std::string pngChunkFor(std::string_view link) {
  const std::string chunk = words(chunkOpening, link);
  return words(bigEndian(chunk.size() - wordBytes), chunk, bigEndian(crcOf(chunk)));
}

std::optional<std::string_view> linkInPicture(std::string_view file) {
  if (file.starts_with(pngSignature)) return linkInChunks(file.substr(pngSignature.size()));
  if (file.substr(0, longestSvgProlog).contains("<svg")) return linkInMarkup(file);
  return std::nullopt;
}

}  // namespace cornice
