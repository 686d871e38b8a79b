#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cornice {

/// base64url. The first 62, the letters and digits, also spell the checksum.
inline constexpr std::string_view linkAlphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
inline constexpr std::size_t linkChecksumLength = 6;

/// Without padding.
std::string toBase64Url(std::string_view bytes);

/// Nothing unless `toBase64Url` could have written `text`.
std::optional<std::string> fromBase64Url(std::string_view text);

/// The CRC-32 of `text` in letters and digits: chat programs drop punctuation from a link's end.
std::string linkChecksum(std::string_view text);

/// The CRC-32 of zlib and PNG.
std::uint32_t crcOf(std::string_view text);

}  // namespace cornice
