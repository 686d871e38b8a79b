#include "shape.hpp"

#include <emscripten/bind.h>

#include <algorithm>

#include "support/words.hpp"

namespace cornice::js {
namespace {

struct NamedType {
  std::string_view name;
  std::string (*define)();
};

constinit std::vector<NamedType> namedTypes;

/// embed.mjs adds these to the types that Embind writes for the functions.
std::string typeDefinitions() {
  std::string text;
  // A definition may name further types, which lengthens the list.
  for (std::size_t done = 0; done < namedTypes.size();) {
    const auto [name, define] = namedTypes[done++];
    text += words("\nexport type ", name, " = ", define(), ";\n");
  }
  return text;
}

}  // namespace

std::string namedType(const char* name, std::string (*define)()) {
  if (!std::ranges::contains(namedTypes, define, &NamedType::define)) {
    namedTypes.push_back({name, define});
  }
  return name;
}

EMSCRIPTEN_BINDINGS(shape) { emscripten::function("typeDefinitions", typeDefinitions); }

}  // namespace cornice::js
