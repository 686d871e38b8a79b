#pragma once

// How a target takes the fuzzer's bytes apart.

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "formats/options.hpp"

namespace cornice::fuzz {

/// Stands between the parts of an input, so that the text in a kept one stays readable.
inline constexpr std::string_view separator = "\x1e\x1e";

/// Removes what comes before the first separator. The copy has no spare byte, so that the address
/// sanitizer sees a read past either end.
std::vector<char> takePart(std::string_view& input);

/// Removes a byte and gives a number below `count`: 0 once the bytes have run out.
int takeChoice(std::string_view& input, int count = 256);

/// A size, the markers and a bit for each wall. A marker is never in a wall, but may be as far off
/// the board as a link has the bits for.
Board takeBoard(std::string_view& input, int longestSide);

/// The default options for no bytes.
ReadOptions takeOptions(std::string_view& input);

/// The path is from the project's root.
std::string contentsOf(const std::filesystem::path& path);

}  // namespace cornice::fuzz
