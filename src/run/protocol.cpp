#include "run/protocol.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <concepts>
#include <cstring>
#include <stdexcept>
#include <string_view>
#include <type_traits>

namespace upsolve::run {
namespace {

template <class Value, class Type>
concept MaybeConst = std::same_as<std::remove_const_t<Value>, Type>;

// Each message lists its fields once, for the encoder and the decoder alike.
void fields(auto& visit, MaybeConst<File> auto& file) { visit(file.name, file.bytes); }

void fields(auto& visit, MaybeConst<Outcome> auto& outcome) {
  visit(outcome.ending, outcome.code, outcome.output, outcome.errors, outcome.cpu_seconds,
        outcome.peak_bytes, outcome.warm);
}

void fields(auto& visit, MaybeConst<Request> auto& request) {
  visit(request.profile, request.warm, request.command, request.allowance, request.input,
        request.files);
}

void fields(auto& visit, MaybeConst<Reply> auto& reply) {
  visit(reply.failure, reply.outcome, reply.worker_lost, reply.last_errors, reply.files);
}

struct Encoder {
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

struct Decoder {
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

/// The length goes in front, so that the other end is woken once for the whole message.
bool send_framed(int socket, const auto& message) {
  Encoder encode;
  encode(std::size_t{0}, message);
  const std::size_t length = encode.bytes.size() - sizeof length;
  std::memcpy(encode.bytes.data(), &length, sizeof length);
  for (std::string_view rest = encode.bytes; !rest.empty();) {
    const ssize_t sent = TEMP_FAILURE_RETRY(send(socket, rest.data(), rest.size(), MSG_NOSIGNAL));
    if (sent < 0) return false;
    rest.remove_prefix(sent);
  }
  return true;
}

bool receive_exactly(int socket, char* place, std::size_t count) {
  for (std::size_t done = 0; done < count;) {
    const ssize_t received = TEMP_FAILURE_RETRY(read(socket, place + done, count - done));
    if (received <= 0) return false;
    done += received;
  }
  return true;
}

template <class Message>
std::optional<Message> receive_framed(int socket) {
  std::size_t length = 0;
  if (!receive_exactly(socket, reinterpret_cast<char*>(&length), sizeof length)) return {};
  std::string bytes(length, '\0');
  if (!receive_exactly(socket, bytes.data(), length)) return {};
  Message message;
  Decoder{bytes}(message);
  return message;
}

}  // namespace

bool send_message(int socket, const Request& request) { return send_framed(socket, request); }

bool send_message(int socket, const Reply& reply) { return send_framed(socket, reply); }

std::optional<Request> receive_request(int socket) { return receive_framed<Request>(socket); }

std::optional<Reply> receive_reply(int socket) { return receive_framed<Reply>(socket); }

}  // namespace upsolve::run
