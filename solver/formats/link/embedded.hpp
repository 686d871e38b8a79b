#pragma once

// The link that Cornice keeps in the pictures that it writes, so that they read back whole.

#include <optional>
#include <string>
#include <string_view>

namespace cornice {

/// `svg` is one that Cornice has written, and `link` has no address before its `#`.
void embedInSvg(std::string& svg, std::string_view link);

/// A text chunk, which may stand anywhere between a PNG's first chunk and its last.
std::string pngChunkFor(std::string_view link);

/// Empty unless `file` is a PNG or an SVG that has one. The link may be damaged.
std::optional<std::string_view> linkInPicture(std::string_view file);

}  // namespace cornice
