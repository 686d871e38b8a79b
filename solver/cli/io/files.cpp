#include "cli/io/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#include "board/limits.hpp"
#include "cli/refusal.hpp"

namespace cornice::cli {
namespace {

/// Stops just past the limit, so that `read` refuses even an endless stream.
Result<std::string> readAll(std::FILE* file, std::string_view name, std::size_t likelySize) {
  constexpr std::size_t chunk = std::size_t{1} << 16;
  std::string bytes;
  bytes.reserve(std::min(likelySize, maxInputBytes) + chunk);
  while (bytes.size() <= maxInputBytes && std::feof(file) == 0) {
    const std::size_t filled = bytes.size();
    bytes.resize(filled + chunk);
    bytes.resize(filled + std::fread(bytes.data() + filled, 1, chunk, file));
    if (std::ferror(file) != 0) return refusal("cannot read ", name, ": ", std::strerror(errno));
  }
  return bytes;
}

}  // namespace

Result<std::string> contentsOf(const std::string& source) {
  // Memory that is reserved but never filled costs nothing, unlike growing by copies.
  if (source == "-") return readAll(stdin, "standard input", maxInputBytes);

  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(source.c_str(), "rb"), close);
  if (!file) return refusal("cannot open ", source, ": ", std::strerror(errno));
  std::error_code sizeless;
  const std::uintmax_t size = std::filesystem::file_size(source, sizeless);
  return readAll(file.get(), source, sizeless ? 0 : size);
}

}  // namespace cornice::cli
