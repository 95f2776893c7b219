#include "run/build/compiler_message.hpp"

#include <fmt/format.h>

#include "run/sandbox/protocol.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

constexpr int kMostMessageLines = 20;
constexpr std::size_t kLongestMessageLine = 400;

bool follows_first_message(const Language& language, std::string_view line) {
  return line.starts_with("error") ||
         (language.follows_first_message != nullptr && language.follows_first_message(line));
}

}  // namespace

std::string first_message(const Language& language, std::string_view errors,
                          std::string_view copy_name, std::string_view user_name) {
  std::string message;
  int kept = 0;
  for (const std::string_view line : lines(errors)) {
    if (!language.banner.empty() && line.starts_with(language.banner)) continue;
    if (kept > 0 && follows_first_message(language, line)) break;
    // Templates can put pages of context first, and the error itself must not be cut off.
    const bool is_error = line.find("error: ") != line.npos;
    if (kept >= kMostMessageLines && !is_error) continue;
    message.append(line.substr(0, kLongestMessageLine)).push_back('\n');
    if (++kept > kMostMessageLines) break;
  }
  message.erase(message.find_last_not_of('\n') + 1);
  message = replaced(message, fmt::format("{}/{}", kScratchFolder, copy_name), copy_name);
  if (message.starts_with("./")) message.erase(0, 2);
  return valid_utf8(replaced(message, copy_name, user_name));
}

}  // namespace upsolve::run
