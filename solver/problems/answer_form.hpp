#pragma once

// The form of an answer, such as "Escape possible in {cost} steps.": writing one, and reading what
// a program printed in it.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/error.hpp"
#include "board/route.hpp"

namespace cornice::problems {

enum class Part : std::uint8_t { words, cost, squares, left, right, moves, row, column };

struct Piece {
  Part part;
  /// The words; or for moves, the letters for left, right, up and down.
  std::string_view text;
  /// Its line has `{row}`, and is printed for each square of the route.
  bool repeats = false;
};

/// It points into its text. A line end belongs to the words before it.
using AnswerForm = std::vector<Piece>;

Result<AnswerForm> answerFormOf(std::string_view text);

/// What an answer says. Squares are numbered as they are printed.
struct Claim {
  std::optional<int> cost{};
  std::optional<int> squares{};
  std::optional<int> left{};
  std::optional<int> right{};
  std::optional<Moves> moves{};
  std::vector<Square> path{};
};

/// `claim` has all that the form asks for. There is no line end after the last line.
std::string filledIn(const AnswerForm& form, const Claim& claim);

/// Removes one answer of that form from `output`, if it begins with one. Any white space stands for
/// any other. A list of squares ends at `last`, or where the output has no more.
std::optional<Claim> takeClaim(const AnswerForm& form, std::string_view& output, Square last);

}  // namespace cornice::problems
