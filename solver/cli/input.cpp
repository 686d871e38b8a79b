#include "cli/input.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <string_view>

#include "board/limits.hpp"
#include "board/names.hpp"
#include "board/words.hpp"
#include "cli/console.hpp"
#include "cli/png.hpp"
#include "formats/link.hpp"

namespace cornice::cli {
namespace {

/// Stops just past the limit, so that `read` refuses even an endless stream.
Result<std::string> contentsOf(std::FILE* file, std::string_view name, std::size_t likelySize) {
  constexpr std::size_t chunk = std::size_t{1} << 16;
  std::string bytes;
  bytes.reserve(std::min(likelySize, maxInputBytes) + chunk);
  while (bytes.size() <= maxInputBytes && std::feof(file) == 0) {
    const std::size_t filled = bytes.size();
    bytes.resize(filled + chunk);
    bytes.resize(filled + std::fread(bytes.data() + filled, 1, chunk, file));
    if (std::ferror(file) != 0) return failure("cannot read ", name, ": ", std::strerror(errno));
  }
  return bytes;
}

/// A mistyped `v1.txt` is a missing file, though it starts like a link's fragment.
bool isLink(std::string_view source) {
  const bool likePath = source.find_first_of("./") != std::string_view::npos &&
                        !source.contains('#') && !source.contains("://");
  return !likePath && looksLikeLink(source);
}

Result<std::string> bytesOf(const std::string& source) {
  // Memory that is reserved but never filled costs nothing, unlike growing by copies.
  if (source == "-") return contentsOf(stdin, "standard input", maxInputBytes);

  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(source.c_str(), "rb"), close);
  if (!file) {
    const int reason = errno;
    if (isLink(source)) return source;
    return failure("cannot open ", source, ": ", std::strerror(reason));
  }
  std::error_code sizeless;
  const std::uintmax_t size = std::filesystem::file_size(source, sizeless);
  return contentsOf(file.get(), source, sizeless ? 0 : size);
}

void setLimit(Reading& reading, std::optional<int> maxThrows) {
  bool heeded = false;
  for (Puzzle& puzzle : reading.puzzles) {
    if (!traits(puzzle.rules).defaultLimit) continue;
    puzzle.maxThrows = maxThrows;
    heeded = true;
  }
  if (!heeded) reading.notes.emplace_back("--max-throws has no effect: only curling has a limit.");
}

}  // namespace

Result<Reading> load(const Input& input) {
  const auto bytes = bytesOf(input.source);
  if (!bytes) return std::unexpected(bytes.error());
  auto reading = isPicture(*bytes) ? readPng(*bytes, input.options) : read(*bytes, input.options);
  if (!reading) return reading;
  if (input.maxThrows) setLimit(*reading, *input.maxThrows);
  for (const std::string& sentence : reading->notes) note(sentence);
  return reading;
}

}  // namespace cornice::cli
