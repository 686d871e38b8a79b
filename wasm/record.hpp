#pragma once

// The shapes of structs and enums.

#include <array>
#include <functional>
#include <tuple>

#include "shape.hpp"

namespace cornice::js {

template <typename T>
struct Present : std::type_identity<T> {};
template <typename T>
struct Present<std::optional<T>> : std::type_identity<T> {};

template <typename Get, bool Optional>
struct Field {
  const char* key;
  Get get;

  template <typename T>
  std::string line() const {
    using Value = std::remove_cvref_t<std::invoke_result_t<Get, const T&>>;
    using Shown = std::conditional_t<Optional, typename Present<Value>::type, Value>;
    return "  " + std::string(key) + (Optional ? "?: " : ": ") + typeOf<Shown>() + ",\n";
  }

  void give(const auto& from, val& object, const val& keyInJs) const {
    const val value = toJs(std::invoke(get, from));
    if (!Optional || !value.isNull()) object.set(keyInJs, value);
  }

  Result<void> take(auto& into, const val& object, const std::string& prefix) const {
    const val value = object[key];
    if (Optional && isAbsent(value)) return {};
    CORNICE_TRY(taken, fromJs<std::remove_cvref_t<decltype(into.*get)>>(value, prefix + key));
    into.*get = std::move(taken);
    return {};
  }
};

/// `get` is a pointer to a member or, in a result, any function of the struct.
template <typename Get>
constexpr Field<Get, false> field(const char* key, Get get) {
  return {key, get};
}

/// A result lacks it if it is an empty `optional`. An argument that lacks it keeps the default.
template <typename Get>
constexpr Field<Get, true> optionalField(const char* key, Get get) {
  return {key, get};
}

template <typename T, typename... Fields>
struct Record {
  const char* typeName;
  std::tuple<Fields...> fields;

  std::string type() const {
    return namedType(typeName, [] {
      const auto lines = [](const auto&... each) { return (each.template line<T>() + ...); };
      return "{\n" + std::apply(lines, shape<T>.fields) + "}";
    });
  }

  val toJs(const T& value) const {
    // Made once, since a list may have millions of records.
    static const auto keys =
        std::apply([](const auto&... each) { return std::array{val(each.key)...}; }, fields);
    val object = val::object();
    const val* key = keys.data();
    std::apply([&](const auto&... each) { (each.give(value, object, *key++), ...); }, fields);
    return object;
  }

  Result<T> fromJs(const val& value, std::string_view name) const {
    CORNICE_NEED(needObject(value, name));
    return fieldsFrom(value, std::string(name) + ".");
  }

  Result<T> fieldsFrom(const val& object, const std::string& prefix) const {
    T taken{};
    Result<void> sofar;
    std::apply([&](auto... each) { (void)((sofar = each.take(taken, object, prefix)) && ...); },
               fields);
    CORNICE_NEED(sofar);
    return taken;
  }
};

template <typename T, typename... Fields>
constexpr Record<T, Fields...> record(const char* name, Fields... fields) {
  return {name, {fields...}};
}

template <typename T, typename... Fields>
struct Options : Record<T, Fields...> {
  Result<T> fromJs(const val& value, std::string_view name) const {
    const val object = value.isUndefined() ? val::object() : value;
    const auto keysOf = [](const auto&... each) { return Spellings{each.key...}; };
    CORNICE_NEED(needObject(object, name));
    CORNICE_NEED(needKeysAmong(object, std::apply(keysOf, this->fields)));
    return this->fieldsFrom(object, "");
  }
};

/// A record that a caller may leave out. It refuses other keys, which would be misspelt options.
template <typename T, typename... Fields>
constexpr Options<T, Fields...> options(const char* name, Fields... fields) {
  return {{name, {fields...}}};
}

/// An enum as a union of strings. `spell` gives the `Spellings` in the enum's order.
template <typename T, typename Spell>
struct Choice {
  const char* typeName;
  Spell spell;

  static const Spellings& spellings() {
    static const Spellings all = shape<T>.spell();
    return all;
  }

  std::string type() const {
    return namedType(typeName, [] { return quotedList(spellings(), " | "); });
  }

  val toJs(T value) const { return val(std::string(spellings()[static_cast<int>(value)])); }

  Result<T> fromJs(const val& value, std::string_view name) const {
    CORNICE_TRY(index, choiceFrom(value, name, spellings()));
    return static_cast<T>(index);
  }
};

template <typename T, std::invocable Spell>
constexpr Choice<T, Spell> choice(const char* name, Spell spell) {
  return {name, spell};
}

template <typename T, std::same_as<const char*>... Words>
constexpr auto choice(const char* name, Words... spellings) {
  return choice<T>(name, [=] { return Spellings{spellings...}; });
}

/// An enum that has a `nameOf`, up to its `last` value.
template <typename T>
constexpr auto choice(const char* name, T last, std::string_view (*nameOf)(T)) {
  return choice<T>(name, [=] {
    Spellings all;
    while (std::ssize(all) <= static_cast<int>(last)) all.push_back(nameOf(T(all.size())));
    return all;
  });
}

}  // namespace cornice::js
