#include "formats/link/link.hpp"

#include <algorithm>
#include <utility>

#include "board/limits.hpp"
#include "formats/lines.hpp"
#include "formats/link/alphabet.hpp"
#include "formats/link/payload.hpp"
#include "support/phrase.hpp"
#include "support/try.hpp"
#include "support/words.hpp"

namespace cornice {
namespace {

CORNICE_PHRASE(emptyLink, "empty-link", "the link holds no puzzle: the part after # is missing");
CORNICE_PHRASE(newerLink, "newer-link",
               "the link is in format {version}, which needs a newer Cornice");
CORNICE_PHRASE(linksTooLarge, "links-too-large",
               "the links are past the limit of {most} squares in all");

constexpr std::string_view versionPrefix = "v1-";
constexpr std::string_view linkLetters = linkAlphabet.substr(0, 52);

/// Drops what a sentence, a shell or a mail program puts around a link.
std::string_view unwrapped(std::string_view line) {
  takeLeading(line, oneOf<' ', '\t', '<', '(', '"', '\'', '`'>);
  constexpr auto closes =
      oneOf<' ', '\t', '\r', '\n', '>', ')', '"', '\'', '`', '.', ',', ';', '!', '?'>;
  return line.substr(0, line.size() - trailing(line, closes).size());
}

bool hasScheme(std::string_view link) {
  const std::size_t end = openingOf(link).find_first_not_of(linkLetters);
  return end > 0 && end != npos && link.substr(end).starts_with("://");
}

/// What follows the `#`, or all of a bare fragment.
std::string_view fragmentOf(std::string_view link) {
  if (const std::size_t hash = link.find('#'); hash != npos) return link.substr(hash + 1);
  return hasScheme(link) ? "" : link;
}

/// The digits of "v12-", or nothing.
std::string_view versionOf(std::string_view fragment) {
  const std::size_t end = openingOf(fragment).find_first_not_of("0123456789", 1);
  if (!fragment.starts_with('v') || end == npos || fragment[end] != '-') return "";
  return fragment.substr(1, end - 1);
}

std::ptrdiff_t countFound(std::string_view characters, std::string_view text) {
  return std::ranges::count_if(characters, [&](char wanted) { return text.contains(wanted); });
}

/// Has a version, or all but one character of this version's prefix.
bool looksLikeFragment(std::string_view fragment) {
  // A row of a drawing could come as close, but it would be short of different letters.
  const bool nearMiss = countFound(versionPrefix, fragment.substr(0, versionPrefix.size())) >= 2 &&
                        countFound(linkLetters, openingOf(fragment)) >= 4;
  return nearMiss || !versionOf(fragment).empty();
}

Result<std::string> payloadOf(std::string_view line) {
  const std::string_view fragment = fragmentOf(unwrapped(line));
  if (fragment.empty()) return failure(emptyLink);

  const std::string_view version = versionOf(fragment);
  if (!version.empty() && version.size() <= 4 && version != "1" && !version.starts_with('0')) {
    return failure(newerLink, version);
  }
  if (!fragment.starts_with(versionPrefix) ||
      fragment.size() < versionPrefix.size() + linkChecksumLength) {
    return damagedLink();
  }

  const std::string_view checked = fragment.substr(0, fragment.size() - linkChecksumLength);
  if (!fragment.ends_with(linkChecksum(checked))) return damagedLink();
  std::optional<std::string> payload = fromBase64Url(checked.substr(versionPrefix.size()));
  if (!payload) return damagedLink();
  return std::move(*payload);
}

/// A link is damaged as a whole, so it has no column, and no place at all if it stands alone.
std::unexpected<Error> linkFailure(Error error, const Line& line, const Lines& below,
                                   std::size_t linksAbove) {
  if (line.number > 1 || !below.atEnd()) {
    error.line = line.number;
    error.board = static_cast<int>(linksAbove) + 1;
  }
  error.column = 0;
  return std::unexpected(std::move(error));
}

/// Unpacking is slow, so every link's checksum and size are looked at first. A short link can hold
/// a huge board, so the input's limit applies to what the links unpack to.
Result<std::vector<std::string>> payloadsOf(Lines lines) {
  std::vector<std::string> payloads;
  std::size_t squares = 0;
  const auto add = [&](const Line& line) -> Result<void> {
    CORNICE_NEED(checkBoardNumber(payloads.size() + 1, line));
    CORNICE_TRY(payload, payloadOf(line.text));
    CORNICE_TRY(area, squaresInLinkPayload(payload));
    squares += area;
    if (squares > maxInputBytes) {
      return failure(linksTooLarge, maxInputBytes);
    }
    payloads.push_back(std::move(payload));
    return {};
  };
  while (!lines.atEnd()) {
    const Line line = lines.take();
    if (auto added = add(line); !added) {
      return linkFailure(added.error(), line, lines, payloads.size());
    }
  }
  return payloads;
}

bool recognisesLinks(Lines lines) { return looksLikeLink(lines.peek().text); }

Result<void> readLinks(Lines lines, const ReadOptions& /*options*/, Reading& reading) {
  CORNICE_TRY(payloads, payloadsOf(lines));
  for (const std::string& payload : payloads) {
    const Line line = lines.take();
    auto link = readLinkPayload(payload);
    if (!link) return linkFailure(link.error(), line, lines, reading.puzzles.size());
    if (reading.puzzles.empty()) reading.play = link->play;
    reading.puzzles.push_back(std::move(link->puzzles.front()));
  }
  return {};
}

}  // namespace

const Reader linkReader{recognisesLinks, readLinks};

bool looksLikeLink(std::string_view line) {
  const std::string_view link = unwrapped(line);
  return hasScheme(link) || looksLikeFragment(fragmentOf(link)) || looksLikeFragment(link);
}

Result<Reading> readLink(std::string_view line) {
  CORNICE_TRY(payload, payloadOf(line));
  return readLinkPayload(payload);
}

std::string writeLink(const Puzzle& puzzle, const WriteOptions& options) {
  const std::string_view base = options.base;
  const std::string checked =
      words(versionPrefix, toBase64Url(writeLinkPayload(puzzle, options.play)));
  return words(base.substr(0, base.find('#')), '#', checked, linkChecksum(checked));
}

}  // namespace cornice
