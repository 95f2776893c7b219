#include "serve/guard.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/random.h>

#include <array>
#include <charconv>
#include <system_error>

#include "support/translation.hpp"

namespace upsolve::serve {
namespace {

/// Its time does not tell how much of a guess is right.
bool is_the_same_secret(const std::string& given, const std::string& secret) {
  if (given.size() != secret.size()) return false;
  unsigned difference = 0;
  for (std::size_t at = 0; at < secret.size(); ++at)
    difference |= static_cast<unsigned char>(given[at] ^ secret[at]);
  return difference == 0;
}

std::optional<Refusal> objection_to_the_body(const Head& head, std::size_t most_bytes) {
  const std::string type = head.content_type.value_or("");
  if (type != "application/json" && !type.starts_with("application/json;"))
    return Refusal(415, "the body must be application/json");
  if (head.is_encoded || !head.content_length)
    return Refusal(411, "the body must be plain, with a Content-Length");
  std::size_t bytes = 0;
  const std::string_view length = *head.content_length;
  const auto [end, error] = std::from_chars(length.begin(), length.end(), bytes);
  if (error != std::errc() || end != length.end() || bytes > most_bytes)
    return Refusal(413, tr("a request may have {} MB at most", most_bytes >> 20));
  return std::nullopt;
}

}  // namespace

Guard::Guard(int port) : port_(port) {
  std::array<unsigned char, 16> bytes{};
  if (getrandom(bytes.data(), bytes.size(), 0) != std::ssize(bytes))
    throw std::system_error(errno, std::generic_category(), "make a secret");
  secret_ = fmt::format("{:02x}", fmt::join(bytes, ""));
}

bool Guard::is_own_host(const std::string& host) const {
  return host == fmt::format("127.0.0.1:{}", port_) || host == fmt::format("localhost:{}", port_);
}

std::optional<Refusal> Guard::objection_to(const Head& head) const {
  if (!head.host || !is_own_host(*head.host))
    return Refusal(403, "this server answers only to its own address");
  if (head.method != "GET" && head.method != "POST")
    return Refusal(405, "only GET and POST are allowed");

  // Competitive Companion knows no secret.
  if (head.method == "POST" && head.path == "/") {
    const bool is_an_extension = !head.origin || head.origin->starts_with("chrome-extension://") ||
                                 head.origin->starts_with("moz-extension://");
    if (!is_an_extension) return Refusal(403, "a web page may not add problems");
    return objection_to_the_body(head, kMostCompanionBytes);
  }

  if (head.origin && *head.origin != "http://" + *head.host)
    return Refusal(403, "another site may not use this server");
  if (!is_the_same_secret(head.secret, secret_))
    return Refusal(
        401,
        tr("Open the whole address that upsolve serve has printed. It changes at each start."));
  return head.method == "POST" ? objection_to_the_body(head, kMostBodyBytes) : std::nullopt;
}

}  // namespace upsolve::serve
