#include "run/build/compiler_message.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "run/sandbox/protocol.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

constexpr int kMostMessageLines = 20;
constexpr std::size_t kLongestMessageLine = 400;

/// Tallies, and Node's own stack.
bool follows_the_message(std::string_view line) {
  constexpr std::array kStarts{"compilation terminated", "collect2:", "1 error", "    at "};
  return std::ranges::any_of(kStarts, [&](const char* start) { return line.starts_with(start); });
}

}  // namespace

std::string first_message(std::string_view errors, std::string_view copy_name,
                          std::string_view user_name) {
  std::string message;
  int kept = 0;
  for (const std::string_view line : lines(errors)) {
    // rustc and javac go on after the first error.
    if (kept > 0 &&
        (follows_the_message(line) || line.starts_with("error") || mentions(line, ".java:")))
      break;
    // Templates can put pages of context first, and the error itself must not be cut off.
    const bool is_error = line.find("error: ") != line.npos;
    if (kept >= kMostMessageLines && !is_error) continue;
    message.append(line.substr(0, kLongestMessageLine)).push_back('\n');
    if (++kept > kMostMessageLines) break;
  }
  message.erase(message.find_last_not_of('\n') + 1);
  message = replaced(message, fmt::format("{}/{}", kScratchFolder, copy_name), copy_name);
  return valid_utf8(replaced(message, copy_name, user_name));
}

}  // namespace upsolve::run
