#pragma once

#include <fstream>
#include <sstream>
#include <string>

namespace cornice::test {

inline std::string goldenFile(const std::string& name) {
  const std::ifstream file(CORNICE_SOURCE_DIR "/tests/golden/" + name);
  return (std::ostringstream() << file.rdbuf()).str();
}

}  // namespace cornice::test
