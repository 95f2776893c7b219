// Parsing JSON from outside, in time that grows with its length. The library's own parser takes
// quadratic time twice over: with a callback it searches a list after each object in it, and an
// ordered object searches all its keys for each new one.
#pragma once

#include <nlohmann/json.hpp>

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace upsolve {

/// Is called as each value begins, with the number of lists and objects around it. It must throw
/// for deep nesting, since the library copies and prints values recursively.
using JsonGuard = std::function<void(std::size_t depth)>;

/// Builds a value from the events of the library's SAX parser.
class JsonBuilder {
 public:
  using Json = nlohmann::ordered_json;

  JsonBuilder(const JsonGuard& guard, Json& whole) : guard_(guard), whole_(whole) {}

  bool null() { return scalar(nullptr); }
  bool boolean(bool value) { return scalar(value); }
  bool number_integer(Json::number_integer_t value) { return scalar(value); }
  bool number_unsigned(Json::number_unsigned_t value) { return scalar(value); }
  bool number_float(double value, const std::string& /*text*/) { return scalar(value); }
  bool string(std::string& value) { return scalar(std::move(value)); }
  bool binary(Json::binary_t& /*value*/) { return false; }
  bool start_array(std::size_t /*size*/) { return open(); }
  bool start_object(std::size_t /*size*/) { return open(); }
  bool end_array() { return add(std::move(close().values)); }

  bool key(std::string& name) {
    Open& object = open_.back();
    object.next = object.places.try_emplace(std::move(name), object.values.size()).first->second;
    return true;
  }

  bool end_object() {
    Open closed = close();
    std::vector<const std::string*> keys(closed.values.size());
    for (const auto& [name, place] : closed.places) keys[place] = &name;
    Json::object_t object;
    object.reserve(keys.size());
    for (std::size_t place = 0; place < keys.size(); ++place)
      object.emplace_back(*keys[place], std::move(closed.values[place]));
    return add(std::move(object));
  }

  template <class Error>
  bool parse_error(std::size_t /*byte*/, const std::string& /*token*/, const Error& error) {
    throw error;
  }

 private:
  /// A list or an object that has not ended yet.
  struct Open {
    Json::array_t values;
    std::map<std::string, std::size_t> places;  ///< Where each key's value is.
    std::size_t next = 0;                       ///< Where the next value goes.
  };

  bool open() {
    guard_(open_.size());
    open_.emplace_back();
    return true;
  }

  Open close() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    return closed;
  }

  bool scalar(Json value) {
    guard_(open_.size());
    return add(std::move(value));
  }

  bool add(Json value) {
    if (open_.empty()) {
      whole_ = std::move(value);
      return true;
    }
    Open& parent = open_.back();
    if (parent.next == parent.values.size()) parent.values.emplace_back();
    parent.values[parent.next++] = std::move(value);
    return true;
  }

  const JsonGuard& guard_;
  Json& whole_;
  std::vector<Open> open_;
};

/// Keys keep their order, and a repeated key has its last value. Throws the library's exceptions.
inline nlohmann::ordered_json parse_json(std::string_view text, const JsonGuard& guard) {
  nlohmann::ordered_json whole;
  JsonBuilder builder(guard, whole);
  nlohmann::ordered_json::sax_parse(text, &builder);
  return whole;
}

}  // namespace upsolve
