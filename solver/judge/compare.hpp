#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/effort.hpp"
#include "board/error.hpp"
#include "board/puzzle.hpp"
#include "board/route.hpp"
#include "judge/verdict.hpp"

namespace cornice::judge {

/// Judge output: a line for each board, without its newline.
using Answers = std::vector<std::string>;

/// Asks the caller between boards, since many short searches make a long one.
inline bool goesOn(const Effort& effort) { return !effort.keepGoing || effort.keepGoing({}); }

/// Fails if it is stopped, and then names the board by that number.
Result<Solution> fullSolution(const Puzzle& puzzle, int board, const Effort& effort);

/// Fails if it is stopped.
/// The puzzles must pass `checkPuzzle`.
Result<Answers> rightAnswers(std::span<const Puzzle> puzzles, const Effort& effort = {});

/// Compares word by word, so white space and the text's encoding make no difference. Nor does a
/// "Sample Output" heading that was copied along.
std::vector<Difference> compare(const Answers& expected, std::string_view output);

/// With single spaces between its words, shortened if it is long, and safe to print.
std::string onOneLine(std::string_view given);

/// How the right numbers are laid out. Blanks at a line's end, the kind of line end and what
/// follows the last number never count.
enum class Spacing : std::uint8_t { right, extraSpace, wrongLines };

/// For an output in which `compare` finds no difference.
Spacing spacingOf(const Answers& expected, std::string_view output);

/// Empty if it is right.
std::optional<Message> complaintAbout(Spacing spacing);

/// The value of each word. One that is no number, or too large, reads as 0.
std::vector<int> countsIn(std::string_view text);

/// Without the lines that a console or an editor adds when a program ends, and without blank ones.
std::string withoutClosingLines(std::string_view output);

/// As the command and the JavaScript API spell it.
std::string_view nameOf(Difference::Kind kind);

}  // namespace cornice::judge
