#pragma once

// The shape of a struct: a plain object, declared field by field.

#include <array>
#include <functional>
#include <tuple>

#include "shape.hpp"

namespace cornice::js {

enum class Presence : std::uint8_t { always, optional, unlisted };

/// `get` is a pointer to a member or, for a result only, any function of the struct.
template <Presence Kind, typename Get>
struct Field {
  static constexpr Presence presence = Kind;

  const char* key;
  Get get;
};

template <typename Get>
constexpr auto field(const char* key, Get get) {
  return Field<Presence::always, Get>{key, get};
}

/// `key?:`. A result lacks it if it is an empty `optional`. An argument that lacks it keeps the
/// struct's default.
template <typename Get>
constexpr auto optionalField(const char* key, Get get) {
  return Field<Presence::optional, Get>{key, get};
}

/// An option that is accepted, but that neither the type nor a message offers. It comes last.
template <typename Get>
constexpr auto unlistedField(const char* key, Get get) {
  return Field<Presence::unlisted, Get>{key, get};
}

template <typename T>
struct Present : std::type_identity<T> {};
template <typename T>
struct Present<std::optional<T>> : std::type_identity<T> {};

template <typename T, typename... Fields>
struct Record {
  const char* typeName;
  std::tuple<Fields...> fields;

  template <Way Going>
  std::string type() const {
    if constexpr (whole) {
      declare(std::index_sequence_for<Fields...>{});
      return typeName;
    } else {
      std::string lines = "{\n";
      std::apply([&](const auto&... each) { (describe<Going>(lines, each), ...); }, fields);
      return alias<T>(typeName, lines + "}");
    }
  }

  val toJs(const T& value) const {
    if constexpr (whole) {
      return val(Lent{{}, &value});
    } else {
      val object = val::object();
      std::apply([&](const auto&... each) { (give(object, value, each), ...); }, fields);
      return object;
    }
  }

  Result<T> fromJs(const val& value, std::string_view name) const {
    const val object = !whole && value.isUndefined() ? val::object() : value;
    CORNICE_NEED(needObject(object, name));
    if constexpr (!whole) {
      const auto keysOf = [](const auto&... each) {
        return std::array{std::string_view(each.key)...};
      };
      constexpr int listed = (static_cast<int>(Fields::presence != Presence::unlisted) + ...);
      CORNICE_NEED(needKeysAmong(object, std::apply(keysOf, fields), listed));
    }
    T taken{};
    Error error;
    const std::string prefix = whole ? std::string(name) + "." : "";
    const auto takeField = [&](const auto& each) {
      const val given = object[each.key];
      if (each.presence != Presence::always && isAbsent(given)) return true;
      return take(taken.*each.get, given, prefix + each.key, error);
    };
    if (std::apply([&](const auto&... each) { return (takeField(each) && ...); }, fields)) {
      return taken;
    }
    return std::unexpected(std::move(error));
  }

 private:
  /// Such a record is a `value_object`, which cannot leave a field out.
  static constexpr bool whole = ((Fields::presence == Presence::always) && ...);

  /// Embind copies a value object before it reads the fields, so it gets only a pointer.
  struct Lent : Nameless {
    const T* value;
  };

  template <typename Each>
  using ValueOf = std::remove_cvref_t<std::invoke_result_t<decltype(Each::get), const T&>>;

  template <std::size_t... Index>
  void declare(std::index_sequence<Index...> /*indexes*/) const {
    static bool declared = false;
    if (std::exchange(declared, true)) return;
    (Typed<ValueOf<Fields>, Way::out>::declare(), ...);
    emscripten::value_object<Lent> object(typeName);
    (object.field(std::get<Index>(fields).key, &getter<Index, ValueOf<Fields>>,
                  &neverSet<ValueOf<Fields>>),
     ...);
  }

  template <std::size_t Index, typename Value>
  static Typed<Value, Way::out> getter(const Lent& lent) {
    constexpr auto get = std::get<Index>(shape<T>.fields).get;
    return Typed<Value, Way::out>(js::toJs<Value>(std::invoke(get, *lent.value)));
  }

  /// Embind asks for a setter, but arguments come in through `fromJs`.
  template <typename Value>
  static void neverSet(Lent& /*lent*/, const Typed<Value, Way::out>& /*value*/) {}

  template <Way Going, typename Each>
  static void describe(std::string& lines, const Each& each) {
    if constexpr (Each::presence == Presence::always) {
      addField(lines, each.key, ": ", typeOf<ValueOf<Each>, Going>());
    } else if constexpr (Each::presence == Presence::optional) {
      addField(lines, each.key, "?: ", typeOf<typename Present<ValueOf<Each>>::type, Going>());
    }
  }

  static void addField(std::string& lines, const char* key, const char* mark,
                       const std::string& type) {
    lines.append("  ").append(key).append(mark).append(type).append(",\n");
  }

  template <typename Each>
  static void give(val& object, const T& value, const Each& each) {
    const val given = js::toJs<ValueOf<Each>>(std::invoke(each.get, value));
    if (Each::presence == Presence::always || !given.isNull()) object.set(each.key, given);
  }
};

template <typename T, typename... Fields>
constexpr auto record(const char* name, Fields... fields) {
  return Record<T, Fields...>{name, {fields...}};
}

}  // namespace cornice::js
