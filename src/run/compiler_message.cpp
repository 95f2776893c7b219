#include "run/compiler_message.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "run/excerpt.hpp"
#include "run/protocol.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

constexpr int most_message_lines = 20;
constexpr std::size_t longest_message_line = 400;

/// Tallies, and Node's own stack.
bool follows_the_message(std::string_view line) {
  constexpr std::array starts{"compilation terminated", "collect2:", "1 error", "    at "};
  return std::ranges::any_of(starts, [&](const char* start) { return line.starts_with(start); });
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
    if (kept >= most_message_lines && !is_error) continue;
    message.append(line.substr(0, longest_message_line)).push_back('\n');
    if (++kept > most_message_lines) break;
  }
  message.erase(message.find_last_not_of('\n') + 1);
  message = replaced(message, fmt::format("{}/{}", scratch_folder, copy_name), copy_name);
  return valid_utf8(replaced(message, copy_name, user_name));
}

}  // namespace upsolve::run
