#include "run/sandbox/protocol.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cmath>
#include <cstring>
#include <string_view>

#include "support/packing.hpp"

namespace upsolve::run {

static void fields(auto& visit, MaybeConst<File> auto& file) { visit(file.name, file.bytes); }

static void fields(auto& visit, MaybeConst<Outcome> auto& outcome) {
  visit(outcome.ending, outcome.code, outcome.output, outcome.errors, outcome.cpu_seconds,
        outcome.peak_bytes, outcome.warm, outcome.files);
}

static void fields(auto& visit, MaybeConst<Request> auto& request) {
  visit(request.profile, request.warm, request.command, request.environment, request.limits,
        request.input, request.files, request.warm_arguments, request.wanted_files,
        request.has_streams);
}

static void fields(auto& visit, MaybeConst<Reply> auto& reply) {
  visit(reply.failure, reply.outcome, reply.worker_lost, reply.files);
}

namespace {

/// Whether something came to read in time. Where no time is set, the read itself waits.
bool await_bytes(int socket, const Deadline& deadline) {
  for (pollfd event{socket, POLLIN, 0}; !deadline.passed();) {
    const double seconds = deadline.seconds_left();
    if (std::isinf(seconds)) return true;
    if (poll(&event, 1, static_cast<int>(std::ceil(std::min(seconds, 60.0) * 1000))) > 0)
      return true;
  }
  return false;
}

/// The length goes in front, so that the other end is woken once for the whole message.
bool send_framed(int socket, const auto& message, const Deadline& deadline) {
  constexpr std::size_t kPieceBytes = 1 << 20;
  Packer encode;
  encode(std::size_t{0}, message);
  const std::size_t length = encode.bytes.size() - sizeof length;
  std::memcpy(encode.bytes.data(), &length, sizeof length);
  for (std::string_view rest = encode.bytes; !rest.empty();) {
    const ssize_t sent = TEMP_FAILURE_RETRY(
        send(socket, rest.data(), std::min(rest.size(), kPieceBytes), MSG_NOSIGNAL));
    if (sent < 0 || deadline.passed()) return false;
    rest.remove_prefix(sent);
  }
  return true;
}

bool receive_exactly(int socket, char* place, std::size_t count, const Deadline& deadline) {
  for (std::size_t done = 0; done < count;) {
    if (!await_bytes(socket, deadline)) return false;
    const ssize_t received = TEMP_FAILURE_RETRY(read(socket, place + done, count - done));
    if (received <= 0) return false;
    done += received;
  }
  return true;
}

template <class Message>
std::optional<Message> receive_framed(int socket, const Deadline& deadline) {
  std::size_t length = 0;
  if (!receive_exactly(socket, reinterpret_cast<char*>(&length), sizeof length, deadline))
    return {};
  std::string bytes(length, '\0');
  if (!receive_exactly(socket, bytes.data(), length, deadline)) return {};
  return unpacked<Message>(bytes);
}

/// One byte, with room for the descriptors of Streams beside it.
struct StreamsPacket {
  using Numbers = std::array<int, 3>;

  char byte = 0;
  iovec data{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(Numbers))> control{};
  msghdr header{.msg_iov = &data,
                .msg_iovlen = 1,
                .msg_control = control.data(),
                .msg_controllen = control.size()};
};

}  // namespace

bool send_streams(int socket, const Streams& streams) {
  const StreamsPacket::Numbers numbers{streams.input.get(), streams.output.get(),
                                       streams.control.get()};
  StreamsPacket packet;
  cmsghdr* rights = CMSG_FIRSTHDR(&packet.header);
  rights->cmsg_len = CMSG_LEN(sizeof numbers);
  rights->cmsg_level = SOL_SOCKET;
  rights->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(rights), numbers.data(), sizeof numbers);
  return TEMP_FAILURE_RETRY(sendmsg(socket, &packet.header, MSG_NOSIGNAL)) == 1;
}

std::optional<Streams> receive_streams(int socket) {
  StreamsPacket packet;
  if (TEMP_FAILURE_RETRY(recvmsg(socket, &packet.header, MSG_CMSG_CLOEXEC)) != 1) return {};
  StreamsPacket::Numbers numbers{};
  const cmsghdr* rights = CMSG_FIRSTHDR(&packet.header);
  if (rights == nullptr || rights->cmsg_len != CMSG_LEN(sizeof numbers)) return {};
  std::memcpy(numbers.data(), CMSG_DATA(rights), sizeof numbers);
  return Streams{Descriptor(numbers[0]), Descriptor(numbers[1]), Descriptor(numbers[2])};
}

bool send_message(int socket, const Request& request, const Deadline& deadline) {
  return send_framed(socket, request, deadline);
}

bool send_message(int socket, const Reply& reply) { return send_framed(socket, reply, {}); }

std::optional<Request> receive_request(int socket) { return receive_framed<Request>(socket, {}); }

std::optional<Reply> receive_reply(int socket, const Deadline& deadline) {
  return receive_framed<Reply>(socket, deadline);
}

}  // namespace upsolve::run
