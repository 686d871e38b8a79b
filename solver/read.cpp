#include "cornice.hpp"
#include "formats/reading.hpp"

namespace cornice {

Result<Reading> read(std::string_view input, const ReadOptions& options) {
  Preview found = examine(input, options);
  if (found.problem) return std::unexpected(std::move(*found.problem));
  return std::move(found.reading);
}

}  // namespace cornice
