#include "cli/advice.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace cornice::cli {
namespace {

struct Advice {
  std::string_view code;
  std::string_view text;
};

constexpr std::array adviceByCode{
    Advice{"doubtful-symbol", ": list it in --wall or --open"},
    Advice{"links-lose-title", " To keep it, add --pack."},
    Advice{"no-markers", ": give --start X,Y and --goal X,Y"},
    Advice{"no-start", ": give --start X,Y"},
    Advice{"no-goal", ": give --goal X,Y"},
    Advice{"perhaps-curling", " If so, add --rules curling."},
    Advice{"perhaps-drawing", " If so, add --from drawing."},
    Advice{"perhaps-sized", ": if so, add --from sized"},
};

}  // namespace

std::string withAdvice(const Message& message) {
  std::string text = message.english();
  const auto advice = std::ranges::find(adviceByCode, message.code, &Advice::code);
  if (advice != adviceByCode.end()) text += advice->text;
  return text;
}

}  // namespace cornice::cli
