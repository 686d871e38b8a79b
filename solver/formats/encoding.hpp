#pragma once

#include <string>
#include <string_view>

namespace cornice {

/// `input` in UTF-8 with ordinary spaces, and without the marks that editors put around it. Every
/// character keeps its line and column. The result is a view of `input` or of `storage`.
std::string_view plainText(std::string_view input, std::string& storage);

std::string utf8Of(char32_t code);

}  // namespace cornice
