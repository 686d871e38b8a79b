#include "support/phrase.hpp"

#include <algorithm>
#include <utility>

namespace cornice {
namespace {

constinit const Listing* lastListing = nullptr;

Message::Argument::Value owned(const Given& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value)) return *number;
  if (const auto* text = std::get_if<std::string_view>(&value)) return std::string(*text);
  if (const auto* square = std::get_if<Square>(&value)) return *square;
  if (const auto* nested = std::get_if<const Message*>(&value)) return **nested;
  return **std::get_if<const std::vector<Message>*>(&value);
}

}  // namespace

Listing::Listing(const Wording& listed) noexcept
    : wording(&listed), next(std::exchange(lastListing, this)) {}

std::vector<Wording> allWordings() {
  const auto key = [](const Wording& wording) {
    return std::pair<std::string_view, std::string_view>(wording.code, wording.pattern);
  };
  std::vector<Wording> all;
  for (const Listing* listing = lastListing; listing != nullptr; listing = listing->next) {
    // A header's phrase is listed by each file that includes it.
    const auto place = std::ranges::lower_bound(all, key(*listing->wording), {}, key);
    if (place == all.end() || key(*place) != key(*listing->wording)) {
      all.insert(place, *listing->wording);
    }
  }
  return all;
}

Message messageOf(const Wording& wording, std::initializer_list<Given> values) {
  Message message{wording.code, wording.pattern, {}};
  const Given* value = values.begin();
  for (std::string_view rest = message.pattern; const auto placeholder = takePlaceholder(rest);) {
    if (isFirstMention(message.pattern, *placeholder)) {
      message.arguments.push_back({placeholder->name, owned(*value++)});
    }
  }
  return message;
}

std::unexpected<Error> failureOf(const Wording& wording, std::initializer_list<Given> values) {
  return failure(messageOf(wording, values));
}

std::unexpected<Error> failure(const Message& reason) {
  return std::unexpected(
      Error{.cause = reason.english(), .code = std::string(reason.code), .reason = reason});
}

std::unexpected<Error> givingUp(const Message& reason) {
  std::unexpected<Error> failed = failure(reason);
  failed.error().gaveUp = true;
  return failed;
}

}  // namespace cornice
