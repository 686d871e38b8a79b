#include "rule_sets/terrain/generator/generator.hpp"

#include "rule_sets/terrain/generator/country.hpp"
#include "rule_sets/terrain/generator/key_maze.hpp"

namespace cornice::terrain {
namespace {

Result<Board> terrainBoard(const GenerateOptions& options, Random& random,
                           const Effort& /*effort*/) {
  if (options.keys != 0) return keyMaze(options, random);
  return country(options, random);
}

}  // namespace

constinit const Generator generator{.takesKeys = true, .daily = false, .board = terrainBoard};

}  // namespace cornice::terrain
