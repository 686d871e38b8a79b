#pragma once

#include "generate/generator.hpp"
#include "generate/sliding/searches.hpp"

namespace cornice::sliding {

/// A board with exactly the par asked for, or an error that gives the nearest par found. With no
/// par asked for, it aims at one that suits the size and may settle for less. `Progress::best` is
/// the nearest par so far.
Result<Board> annealedBoard(const Searches& searches, const GenerateOptions& options,
                            Random& random, const Effort& effort);

/// For rules under which a stone slides in a straight line, and wins by passing over the goal.
template <const Searches& searches>
constexpr Generator generatorOf{
    .takesPar = true,
    .board = [](const GenerateOptions& options, Random& random,
                const Effort& effort) { return annealedBoard(searches, options, random, effort); },
};

}  // namespace cornice::sliding
