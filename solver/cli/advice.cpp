#include "cli/advice.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace cornice::cli {
namespace {

struct Advice {
  std::string_view code;
  /// It may use the arguments of the message.
  std::string_view text;
};

constexpr std::array adviceByCode{
    Advice{"coordinates-in-walls", ": give --start X,Y and --goal X,Y"},
    Advice{"cut-off-unless-format", " To read it so, add --from {format}."},
    Advice{"cut-off-unless-gaps", " If so, add --start {start} --goal {goal}."},
    Advice{"cut-off-unless-moved", " If they do, add --start {start} --goal {goal}."},
    Advice{"cut-off-unless-swapped", " If so, add --wall 0."},
    Advice{"cut-off-unless-tone", " If so, add --wall {tone}."},
    Advice{"doubtful-symbol", ": list it in --wall, --open or --legend"},
    Advice{"links-lose-title", " To keep it, add --pack."},
    Advice{"no-markers", ": give --start X,Y and --goal X,Y"},
    Advice{"no-grid", "; for a map with a pixel a square, add --from pixels"},
    Advice{"no-start", ": give --start X,Y"},
    Advice{"no-goal", ": give --goal X,Y"},
    Advice{"output-is-source", "; to try the program itself, compile it and use cornice stress"},
    Advice{"perhaps-curling", " If so, add --rules curling."},
    Advice{"perhaps-doubled", " If so, add --from doubled."},
    Advice{"perhaps-ends", " If so, add --start {start} --goal {goal}."},
    Advice{"perhaps-drawing", " If so, add --from drawing."},
    Advice{"perhaps-sized", ": if so, add --from sized"},
    Advice{"perhaps-swapped", ": if so, add --wall 0"},
    Advice{"size-mismatch",
           ": if those numbers are no size, name the board's lines with --block A-B"},
    Advice{"took-grey-pixels", " To make them walls, add --wall grey."},
};

}  // namespace

std::string withAdvice(const Message& message) {
  std::string text = message.english();
  const auto advice = std::ranges::find(adviceByCode, message.code, &Advice::code);
  if (advice != adviceByCode.end()) {
    text += Message{message.code, advice->text, message.arguments}.english();
  }
  return text;
}

}  // namespace cornice::cli
