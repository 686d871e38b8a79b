#pragma once

#include <string>
#include <string_view>

namespace cornice {

/// A file's text in UTF-8, without a byte-order mark. This is the only place that decodes UTF-16.
/// The result is a view of `bytes` or of `storage`.
std::string_view decodedText(std::string_view bytes, std::string& storage);

/// `input` in UTF-8, with ordinary spaces, with ASCII for its full-width forms, and without what is
/// invisible. Every character keeps its line, and its column as people count them. The result is a
/// view of `input` or of `storage`.
std::string_view plainText(std::string_view input, std::string& storage);

std::string utf8Of(char32_t code);

}  // namespace cornice
