#include "problems/answer_form.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

#include "support/phrase.hpp"
#include "support/try.hpp"
#include "support/utf8.hpp"

namespace cornice::problems {
namespace {

CORNICE_PHRASE(badPlaceholder, "problem-bad-placeholder",
               "an answer cannot have “{word}”; it may have {choices}");
CORNICE_PHRASE(badSquareLine, "problem-bad-square-line",
               "only the last line of an answer can list squares, and it needs both {parts}");

constexpr std::string_view spaces = " \t\r\n\v\f";
/// In the order of a route's letters.
constexpr std::array lettered{Direction::west, Direction::east, Direction::north, Direction::south};

Result<Piece> pieceNamed(std::string_view name) {
  constexpr std::string_view names[]{"",        "{cost}", "{squares}", "{left}",
                                     "{right}", "",       "{row}",     "{column}"};
  if (const auto* found = std::ranges::find(names, name); found != std::end(names)) {
    return Piece{static_cast<Part>(found - names), {}};
  }
  constexpr std::string_view route = "{route ";
  if (name.starts_with(route) && name.size() == route.size() + lettered.size() + 1) {
    const std::string_view letters = name.substr(route.size(), lettered.size());
    const auto isOwn = [&](char one) { return one > ' ' && std::ranges::count(letters, one) == 1; };
    if (name.ends_with('}') && std::ranges::all_of(letters, isOwn))
      return Piece{Part::moves, letters};
  }
  return failure(badPlaceholder, printable(name, 40),
                 "{cost}, {squares}, {route LRUD}, {row}, {column}");
}

std::optional<int> Claim::* numberOf(Part part) {
  constexpr std::array numbers{&Claim::cost, &Claim::squares, &Claim::left, &Claim::right};
  return numbers[static_cast<int>(part) - static_cast<int>(Part::cost)];
}

void write(std::string& text, const Piece& piece, const Claim& claim, Square square) {
  switch (piece.part) {
    case Part::words: text += piece.text; break;
    case Part::row: text += std::to_string(square.y); break;
    case Part::column: text += std::to_string(square.x); break;
    case Part::moves:
      for (const Direction move : *claim.moves) {
        text += piece.text[std::ranges::find(lettered, move) - lettered.begin()];
      }
      break;
    default: text += std::to_string(*(claim.*numberOf(piece.part)));
  }
}

/// Returns whether there was any, or the text is over.
bool skipSpaces(std::string_view& text) {
  const std::size_t count = std::min(text.find_first_not_of(spaces), text.size());
  text.remove_prefix(count);
  return count > 0 || text.empty();
}

bool takeWords(std::string_view words, std::string_view& output) {
  while (!words.empty()) {
    if (spaces.contains(words.front())) {
      skipSpaces(words);
      if (!skipSpaces(output)) return false;
    } else {
      if (!output.starts_with(words.front())) return false;
      words.remove_prefix(1);
      output.remove_prefix(1);
    }
  }
  return true;
}

/// A judge takes "05" for no 5.
bool takeNumber(std::string_view& output, int& number) {
  const auto [end, error] = std::from_chars(output.data(), output.data() + output.size(), number);
  const std::size_t length = end - output.data();
  output.remove_prefix(length);
  return error == std::errc{} && length == std::to_string(number).size();
}

bool take(const Piece& piece, std::string_view& output, Claim& claim, Square& square) {
  switch (piece.part) {
    case Part::words: return takeWords(piece.text, output);
    case Part::row: return takeNumber(output, square.y);
    case Part::column: return takeNumber(output, square.x);
    case Part::moves:
      claim.moves.emplace();
      for (; !output.empty() && piece.text.contains(output.front()); output.remove_prefix(1)) {
        claim.moves->push_back(lettered[piece.text.find(output.front())]);
      }
      return !claim.moves->empty();
    default: return takeNumber(output, (claim.*numberOf(piece.part)).emplace());
  }
}

/// The pieces that are printed once, and those that are printed for each square.
std::array<std::span<const Piece>, 2> halvesOf(const AnswerForm& form) {
  const auto middle = std::ranges::find_if(form, &Piece::repeats);
  return {std::span(form.begin(), middle), std::span(middle, form.end())};
}

}  // namespace

Result<AnswerForm> answerFormOf(std::string_view text) {
  AnswerForm form;
  while (!text.empty()) {
    std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    const bool repeats = line.contains("{row}");
    if (repeats != line.contains("{column}") || (repeats && !text.empty())) {
      return failure(badSquareLine, "{row}, {column}");
    }
    while (!line.empty()) {
      const bool isPlaceholder = line.starts_with('{');
      const std::size_t end =
          isPlaceholder ? std::min(line.find('}'), line.size() - 1) + 1 : line.find('{');
      Piece piece{Part::words, line.substr(0, end)};
      line.remove_prefix(piece.text.size());
      if (isPlaceholder) {
        CORNICE_TRY(named, pieceNamed(piece.text));
        piece = named;
      }
      piece.repeats = repeats;
      form.push_back(piece);
    }
  }
  return form;
}

std::string filledIn(const AnswerForm& form, const Claim& claim) {
  const auto [once, each] = halvesOf(form);
  std::string text;
  for (const Piece& piece : once) write(text, piece, claim, {});
  if (each.empty()) return text;
  for (const Square square : claim.path) {
    for (const Piece& piece : each) write(text, piece, claim, square);
    text += '\n';
  }
  text.pop_back();
  return text;
}

std::optional<Claim> takeClaim(const AnswerForm& form, std::string_view& output, Square last) {
  const auto [once, each] = halvesOf(form);
  Claim claim;
  Square square;
  std::string_view rest = output;
  // Changes `rest` only if all of the pieces are there.
  const auto takeAll = [&](std::span<const Piece> pieces) {
    std::string_view text = rest;
    skipSpaces(text);
    for (const Piece& piece : pieces) {
      const bool isFirst = &piece == pieces.data();
      Piece wanted = piece;
      if (isFirst && piece.part == Part::words) skipSpaces(wanted.text);
      if (!take(wanted, text, claim, square)) return false;
    }
    const bool endsInSpace = text.data() != output.data() && spaces.contains(*(text.data() - 1));
    if (!endsInSpace && !skipSpaces(text)) return false;
    rest = text;
    return true;
  };
  if (output.find_first_not_of(spaces) == std::string_view::npos) return std::nullopt;
  if (!once.empty() && !takeAll(once)) return std::nullopt;
  while (!each.empty() && (claim.path.empty() || square != last) && takeAll(each)) {
    claim.path.push_back(square);
  }
  if (!each.empty() && claim.path.empty()) return std::nullopt;
  output = rest;
  return claim;
}

}  // namespace cornice::problems
