#include "cli/console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace upsolve::cli {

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
  std::fputs(fmt::format("upsolve: {}\n", printable(message)).c_str(), stderr);
}

bool is_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) == 1 && variable("TERM") != "dumb";
}

view::Style output_style() {
  return {.colour = is_terminal(stdout) && variable("NO_COLOR").empty()};
}

}  // namespace upsolve::cli
