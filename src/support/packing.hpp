// Messages between programs that are built together. A message is just its fields in order: numbers
// as they lie in memory, and texts and lists after their lengths.
//
// A type that holds texts or lists names its fields once, for both directions:
//
//     void fields(auto& visit, MaybeConst<File> auto& file) { visit(file.name, file.bytes); }
#pragma once

#include <concepts>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace upsolve {

template <class Value, class Type>
concept MaybeConst = std::same_as<std::remove_const_t<Value>, Type>;

struct Packer {
  std::string bytes;

  void operator()(const auto&... values) { (put(values), ...); }

  void put(const std::string& text) {
    put(text.size());
    bytes += text;
  }
  template <class Item>
  void put(const std::vector<Item>& list) {
    put(list.size());
    for (const Item& item : list) put(item);
  }
  template <class Value>
  void put(const Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else {
      fields(*this, value);
    }
  }
};

/// Throws std::runtime_error where the bytes end too soon.
struct Unpacker {
  std::string_view rest;

  void operator()(auto&... values) { (get(values), ...); }

  std::string_view take(std::size_t count) {
    if (count > rest.size()) throw std::runtime_error("a message from the sandbox is cut short");
    const std::string_view taken = rest.substr(0, count);
    rest.remove_prefix(count);
    return taken;
  }
  std::size_t length() {
    std::size_t count = 0;
    get(count);
    return count;
  }
  void get(std::string& text) { text = take(length()); }
  template <class Item>
  void get(std::vector<Item>& list) {
    for (std::size_t left = length(); left > 0; --left) get(list.emplace_back());
  }
  template <class Value>
  void get(Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      std::memcpy(&value, take(sizeof value).data(), sizeof value);
    } else {
      fields(*this, value);
    }
  }
};

std::string packed(const auto& message) {
  Packer pack;
  pack(message);
  return std::move(pack.bytes);
}

template <class Message>
Message unpacked(std::string_view bytes) {
  Message message;
  Unpacker{bytes}(message);
  return message;
}

}  // namespace upsolve
