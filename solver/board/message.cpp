#include "board/message.hpp"

#include <algorithm>

#include "support/phrase.hpp"
#include "support/words.hpp"

namespace cornice {
namespace {

void appendEnglish(std::string& text, const Message::Argument::Value& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value)) append(text, *number);
  if (const auto* verbatim = std::get_if<std::string>(&value)) append(text, *verbatim);
  if (const auto* square = std::get_if<Square>(&value)) append(text, *square);
  if (const auto* nested = std::get_if<Message>(&value)) append(text, nested->english());
  if (const auto* list = std::get_if<std::vector<Message>>(&value)) {
    for (const Message& item : *list) text += (&item == list->data() ? "" : ", ") + item.english();
  }
}

}  // namespace

std::string Message::english() const {
  std::string text;
  std::string_view rest = pattern;
  while (const auto placeholder = takePlaceholder(rest)) {
    text += placeholder->before;
    const auto& value = std::ranges::find(arguments, placeholder->name, &Argument::name)->value;
    if (placeholder->forms.empty()) {
      appendEnglish(text, value);
      continue;
    }
    const auto* count = std::get_if<std::int64_t>(&value);
    const std::size_t bar = placeholder->forms.find('|');
    text += count != nullptr && *count == 1 ? placeholder->forms.substr(0, bar)
                                            : placeholder->forms.substr(bar + 1);
  }
  return text += rest;
}

}  // namespace cornice
