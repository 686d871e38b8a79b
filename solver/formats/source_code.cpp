#include "formats/source_code.hpp"

#include <string>

#include "formats/scanning/encoding.hpp"

namespace cornice {

bool looksLikeSource(std::string_view text) {
  std::string storage;
  text = plainText(text, storage);
  const bool readsAndPrints =
      (text.contains("input()") || text.contains("sys.stdin")) && text.contains("print(");
  if (readsAndPrints && !text.contains("Traceback")) return true;
  // A compiler's message or a stack trace may quote one of these, but hardly a whole function.
  return (text.contains("#include") || text.contains("main(") || text.contains("main (")) &&
         text.contains('{') && text.contains(';') && text.contains('}');
}

}  // namespace cornice
