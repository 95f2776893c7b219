#include "cli/console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace upsolve::cli {
namespace {

/// Whether it starts with `path:line:column:`, for a path that exists.
bool starts_with_a_place(std::string_view message) {
  const std::size_t colon = std::min(message.find(':'), message.size());
  const std::string_view rest = message.substr(colon);
  const std::string_view numbers = rest.substr(0, rest.find_first_not_of(":0123456789"));
  std::error_code missing;
  return std::ranges::count(numbers, ':') == 3 &&
         std::filesystem::exists(message.substr(0, colon), missing);
}

}  // namespace

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw UserError(fmt::format("cannot write to standard output: {}", std::strerror(errno)));
  }
}

void tell(std::string_view message) {
  std::fputs(
      fmt::format("{}{}\n", starts_with_a_place(message) ? "" : "upsolve: ", printable(message))
          .c_str(),
      stderr);
}

bool is_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) == 1 && variable("TERM") != "dumb";
}

view::Style output_style() {
  return {.colour = is_terminal(stdout) && variable("NO_COLOR").empty()};
}

}  // namespace upsolve::cli
