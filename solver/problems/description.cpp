#include "problems/description.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "board/special_kinds.hpp"
#include "formats/scanning/encoding.hpp"
#include "formats/scanning/lines.hpp"
#include "problems/answer_form.hpp"
#include "rules/checks.hpp"
#include "rules/registry.hpp"
#include "support/try.hpp"
#include "support/utf8.hpp"

namespace cornice::problems {
namespace {

CORNICE_PHRASE(tooLong, "problem-too-long", "a problem's description may have at most {most} KiB");
CORNICE_PHRASE(noHeading, "problem-no-heading", "a problem's description begins with “{heading}”");
CORNICE_PHRASE(fromNewer, "problem-newer", "this problem is for a newer version of Cornice");
CORNICE_PHRASE(unknownField, "problem-unknown-field", "there is no field “{field}”");
CORNICE_PHRASE(fieldTwice, "problem-field-twice", "“{field}” is given twice");
CORNICE_PHRASE(fieldMissing, "problem-field-missing", "the description lacks “{field}”");
CORNICE_PHRASE(badValue, "problem-bad-value", "expected one of these: {choices}");
CORNICE_PHRASE(badRange, "problem-bad-range",
               "expected a number from 1 to {most}, or a range such as 2-50");
CORNICE_PHRASE(badText, "problem-bad-text", "this has a control character, or is not UTF-8");
CORNICE_PHRASE(badSymbols, "problem-bad-symbols",
               "expected from 1 to {most} {most|symbol|symbols} of ASCII, with no space");
CORNICE_PHRASE(symbolTwice, "problem-symbol-twice", "the symbol {symbol} has two meanings");
CORNICE_PHRASE(clashes, "problem-clash", "“{one}” cannot go with “{other}”");
CORNICE_PHRASE(needs, "problem-needs", "“{one}” needs “{other}”");
CORNICE_PHRASE(runsTogether, "problem-runs-together",
               "a number or a route of this answer runs into what follows it");
CORNICE_PHRASE(noRoom, "problem-no-room",
               "no board of these sides has room for a start and a goal");
CORNICE_PHRASE(oneSquareUntried, "problem-one-square",
               "The start and the goal always differ here, so a board of one square is not tried.");
CORNICE_PHRASE(fewPortals, "problem-few-portals", "At most {most} pairs of portals are tried.");
CORNICE_PHRASE(oneGoalTried, "problem-one-goal", "Only boards with exactly one goal are tried.");

constexpr std::string_view firstLine = "cornice problem 1";
constexpr int mostSymbolsOfAKind = 64;
/// Where the description sets no limit, a program's arrays may still assume a small one.
constexpr int usualMostCases = 10;

constexpr std::string_view placeholders[]{"{height}",     "{width}",        "{side}",
                                          "{start.row}",  "{start.column}", "{goal.row}",
                                          "{goal.column}"};

std::string_view unquoted(std::string_view value) {
  const bool isQuoted = value.size() >= 2 && value.starts_with('"') && value.ends_with('"');
  return isQuoted ? value.substr(1, value.size() - 2) : value;
}

/// Each placeholder ends where something else plainly begins.
bool readsBack(const AnswerForm& form) {
  const auto runsInto = [](const Piece& piece, const Piece& next) {
    if (piece.part == Part::words) return false;
    const std::string_view own = piece.part == Part::moves ? piece.text : "0123456789";
    return next.part != Part::words || own.contains(next.text.front());
  };
  return std::ranges::adjacent_find(form, runsInto) == form.end();
}

class DescriptionReader {
 public:
  Result<Problem> read(std::string_view text) {
    problem_.text = text;
    Lines lines(text);
    const Line first = lines.take();
    if (first.text != firstLine) {
      const std::string_view stem = firstLine.substr(0, firstLine.size() - 1);
      const bool isNewer =
          first.text.starts_with(stem) && wholeNumber(first.text.substr(stem.size())) > 1;
      return isNewer ? first.failure(fromNewer) : first.failure(noHeading, firstLine);
    }
    while (!lines.atEnd()) CORNICE_NEED(readField(lines.take()));
    end_ = lines.peek();
    CORNICE_NEED(checkInput());
    CORNICE_NEED(checkMarkers());
    CORNICE_NEED(checkAnswer());
    if (!has("most-cases") && problem_.cases != Problem::Cases::one) {
      problem_.mostCases = usualMostCases;
    }
    return std::move(problem_);
  }

 private:
  bool has(std::string_view field) const { return lines_.contains(field); }
  const Line& lineOf(std::string_view field) const { return has(field) ? lines_.at(field) : end_; }

  Result<void> readField(const Line& line) {
    const std::size_t colon = std::min(line.text.find(':'), line.text.size());
    const std::string_view field = trimmed(line.text.substr(0, colon));
    line_ = line;
    value_ = trimmed(line.text.substr(std::min(colon + 1, line.text.size())));
    if (printable(line.text, mostDescriptionBytes) != line.text) return line.failure(badText);
    const bool isFirst = lines_.emplace(field, line).second;
    if (field == "input") return readInputLine();
    if (field == "answer") return addLine(problem_.answer, isFirst);
    if (field == "sample") return addLine(problem_.sample, isFirst);
    if (field == "no-route") {
      return addLine(isFirst ? problem_.noRoute.emplace() : *problem_.noRoute, isFirst);
    }
    if (!isFirst) return line.failure(fieldTwice, field);
    return readSingle(field);
  }

  Result<void> readSingle(std::string_view field) {
    Problem& p = problem_;
    if (field == "name") return readName();
    if (field == "link") return readLink();
    if (field == "rules") return choose(p.rules, {"maze", "curling", "", "terrain"});
    if (field == "judge") return choose(p.isOnPoj, {"other", "poj"});
    if (field == "cases") return choose(p.cases, {"one", "counted", "until zeros", "until end"});
    if (field == "most-cases") return readMostCases();
    if (field == "origin") return choose(p.origin, {"0", "1"});
    if (field == "height") return readRange(p.height, mostProblemSide);
    if (field == "width") return readRange(p.width, mostProblemSide);
    if (field == "border") return choose(p.border, {"any", "walls", "walls but the goal"});
    if (field == "open") return readSymbols(p.open, mostSymbolsOfAKind);
    if (field == "wall") return readSymbols(p.wall, mostSymbolsOfAKind);
    if (field == "keys") return readSymbols(p.keys, pairCount);
    if (field == "doors") return readSymbols(p.doors, pairCount);
    if (field == "portals") return readSymbols(p.portals, mostSymbolsOfAKind);
    if (field == "start") return readSymbols(p.start, 1);
    if (field == "goal") return readSymbols(p.goal, 1);
    if (field == "goals") return choose(p.hasAnyGoals, {"one", "any"});
    if (field == "diagonals") return choose(p.diagonals, {"none", "king", "octile"});
    if (field == "shortest-routes") return choose(p.hasOneShortestRoute, {"any", "one"});
    const int cost = field.size() == 6 && field.starts_with("cost-") ? field.back() - '0' : 0;
    if (cost >= 2 && cost <= 9) return readSymbols(p.rough[cost - 2], mostSymbolsOfAKind);
    return line_.failure(unknownField, printable(field, 40));
  }

  /// The value of each choice is its place in the list. An empty one is not offered.
  template <typename Value>
  Result<void> choose(Value& into, std::initializer_list<std::string_view> choices) {
    CORNICE_TRY(place, placeAmong(value_, choices));
    into = static_cast<Value>(place);
    return {};
  }

  Result<int> placeAmong(std::string_view word, std::span<const std::string_view> choices) const {
    const auto found = std::ranges::find(choices, word);
    if (found != choices.end() && !word.empty()) return found - choices.begin();
    std::string list;
    for (const std::string_view choice : choices) {
      if (!choice.empty()) list.append(list.empty() ? "" : ", ").append(choice);
    }
    return line_.failureAt(word, badValue, list);
  }

  Result<void> readName() {
    problem_.name = unquoted(value_);
    const Result<void> sound = checkName(problem_.name);
    return sound ? sound : line_.failureAt(value_, sound.error().reason);
  }

  Result<void> readLink() {
    problem_.link = value_;
    if (value_.starts_with("https://") || value_.starts_with("http://")) return {};
    return line_.failureAt(value_, badValue, "https://…, http://…");
  }

  Result<void> readRange(Problem::Range& range, int most) {
    const std::size_t dash = value_.find('-');
    const std::int64_t from = wholeNumber(value_.substr(0, dash)).value_or(0);
    const std::int64_t to = dash == npos ? from : wholeNumber(value_.substr(dash + 1)).value_or(0);
    if (from < 1 || to < from || to > most) return line_.failureAt(value_, badRange, most);
    range = {static_cast<int>(from), static_cast<int>(to)};
    return {};
  }

  Result<void> readMostCases() {
    Problem::Range range;
    CORNICE_NEED(readRange(range, mostCasesTried));
    problem_.mostCases = range.most;
    return {};
  }

  Result<void> readSymbols(std::string& into, int most) {
    if (value_.empty() || value_.size() > most || !isAscii(value_) || value_.contains(' ')) {
      return line_.failureAt(value_, badSymbols, most);
    }
    for (const char symbol : value_) {
      if (symbols_.contains(symbol)) return line_.failureAt(value_, symbolTwice, symbol);
      symbols_ += symbol;
    }
    into = value_;
    return {};
  }

  Result<void> addLine(std::string& into, bool isFirst) {
    into.append(isFirst ? "" : "\n").append(unquoted(value_));
    return {};
  }

  Result<void> readInputLine() {
    if (value_ == "{grid}" || value_ == "{spaced grid}") {
      if (std::exchange(hasGrid_, true)) return line_.failureAt(value_, fieldTwice, "{grid}");
      problem_.input.emplace_back(value_);
      return {};
    }
    std::string& kept = problem_.input.emplace_back();
    for (std::string_view rest = value_; !rest.empty();) {
      const std::string_view word = takeWord(rest);
      if (word.contains('{')) {
        CORNICE_TRY(place, placeAmong(word, placeholders));
        if (inputHas(problem_, word)) return line_.failureAt(word, fieldTwice, word);
        // The grid cannot be read without its sides.
        const bool isSide = place < 3;
        if (isSide && hasGrid_) return line_.failureAt(word, needs, "{grid}", word);
      }
      kept.append(kept.empty() ? "" : " ").append(word);
    }
    return {};
  }

  Result<void> checkInput() const {
    const Problem& p = problem_;
    for (const std::string_view field : {"input", "height", "width", "open", "answer"}) {
      if (!has(field)) return end_.failure(fieldMissing, field);
    }
    const Line& input = lineOf("input");
    if (!hasGrid_) return input.failure(fieldMissing, "{grid}");
    const bool isSquare = inputHas(p, "{side}");
    for (const auto& [name, range] : {std::pair{"{height}", p.height}, {"{width}", p.width}}) {
      if (isSquare && inputHas(p, name)) return input.failure(clashes, "{side}", name);
      if (!isSquare && !inputHas(p, name) && range.least < range.most) {
        return input.failure(fieldMissing, name);
      }
    }
    if (isSquare && (p.height.least != p.width.least || p.height.most != p.width.most)) {
      return lineOf("width").failure(clashes, lineOf("width").text, lineOf("height").text);
    }
    const std::string& first = p.input.front();
    if (p.cases == Problem::Cases::untilZeros &&
        (!first.contains('{') || first.contains("grid}"))) {
      return lineOf("cases").failure(clashes, "until zeros", input.text);
    }
    if (p.cases == Problem::Cases::one && p.mostCases > 1) {
      return lineOf("most-cases").failure(needs, "most-cases", "cases");
    }
    return {};
  }

  Result<void> checkMarkers() const {
    const Problem& p = problem_;
    const auto coordinates = std::span(placeholders).last(4);
    const auto isGiven = [&](std::string_view name) { return inputHas(p, name); };
    if (std::ranges::any_of(coordinates, isGiven)) {
      const auto lacking = std::ranges::find_if_not(coordinates, isGiven);
      if (lacking != coordinates.end()) return lineOf("input").failure(fieldMissing, *lacking);
      if (has("start")) return lineOf("start").failure(clashes, "start", "{start.row}");
    }
    for (const auto& [one, other] :
         {std::pair{"start", "goal"}, {"goal", "start"}, {"keys", "doors"}, {"doors", "keys"}}) {
      if (has(one) && !has(other)) return lineOf(one).failure(needs, one, other);
    }
    if (p.keys.size() != p.doors.size()) {
      return lineOf("doors").failure(clashes, lineOf("doors").text, lineOf("keys").text);
    }
    if (!has("wall")) return end_.failure(fieldMissing, "wall");
    const bool isWalled = p.border != Problem::Border::any;
    if (isWalled && usesCorners(p)) return lineOf("border").failure(needs, "border", "start");
    const int rim = isWalled ? 2 : 0;
    const int inside = std::max(p.width.most - rim, 0) * std::max(p.height.most - rim, 0);
    if (inside < 2) return lineOf("width").failure(noRoom);
    return {};
  }

  Result<void> checkAnswer() const {
    const Problem& p = problem_;
    const Line& line = lineOf("answer");
    if (trimmed(p.answer).empty()) return line.failure(fieldMissing, "answer");
    if (p.noRoute && (trimmed(*p.noRoute).empty() || *p.noRoute == p.answer)) {
      return lineOf("no-route").failure(clashes, lineOf("no-route").text, line.text);
    }
    const Result<AnswerForm> form = answerFormOf(p.answer);
    if (!form) return line.failure(form.error().reason);
    const auto uses = [&](Part part) {
      return std::ranges::find(*form, part, &Piece::part) != form->end();
    };
    // Two cheapest routes may differ in their number of squares.
    if (uses(Part::squares) && (hasRoughGround(p) || p.diagonals == Diagonals::octile)) {
      return line.failure(clashes, "{squares}", hasRoughGround(p) ? "cost-" : "octile");
    }
    if (!readsBack(*form)) return line.failure(runsTogether);
    if (uses(Part::moves) && p.diagonals != Diagonals::none) {
      return line.failure(clashes, "{route}", "diagonals");
    }
    if (uses(Part::row) && has("portals")) return line.failure(clashes, "{row}", "portals");
    if ((uses(Part::left) || uses(Part::right)) && p.rules != Rules::maze) {
      return line.failure(needs, "{left}", "rules: maze");
    }
    if (p.hasOneShortestRoute && p.diagonals != Diagonals::none) {
      return lineOf("shortest-routes").failure(clashes, "shortest-routes", "diagonals");
    }
    // Their trial boards and known mistakes are those of one problem each.
    const auto isThis = [&](const Shipped& shipped) { return shipped.text == p.text; };
    if (p.rules != Rules::terrain && std::ranges::none_of(shippedProblems(), isThis)) {
      return lineOf("rules").failure(badValue, "terrain");
    }
    return {};
  }

  Problem problem_;
  /// The first line of each field.
  std::map<std::string_view, Line> lines_;
  Line line_;
  Line end_;
  std::string_view value_;
  std::string symbols_;
  bool hasGrid_ = false;
};

}  // namespace

Result<Problem> parseDescription(std::string_view text) {
  if (text.size() > mostDescriptionBytes) return failure(tooLong, mostDescriptionBytes >> 10);
  std::string storage;
  return DescriptionReader().read(plainText(text, storage));
}

bool inputHas(const Problem& problem, std::string_view placeholder) {
  return std::ranges::any_of(problem.input,
                             [&](const std::string& line) { return line.contains(placeholder); });
}

bool hasRoughGround(const Problem& problem) {
  return std::ranges::any_of(problem.rough, [](const auto& symbols) { return !symbols.empty(); });
}

std::vector<Message> caveatsOf(const Problem& problem) {
  std::vector<Message> caveats;
  if (problem.height.least == 1 && problem.width.least == 1 && problem.start.empty()) {
    caveats.push_back(say(oneSquareUntried));
  }
  if (problem.portals.size() > pairCount) caveats.push_back(say(fewPortals, pairCount));
  if (problem.hasAnyGoals) caveats.push_back(say(oneGoalTried));
  return caveats;
}

}  // namespace cornice::problems
