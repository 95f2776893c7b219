#include "support/shell_quoting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "support/text.hpp"

namespace upsolve {
namespace {

bool needs_no_quotes(unsigned char byte) {
  return std::isalnum(byte) != 0 ||
         std::string_view("_-+./:,@").find(static_cast<char>(byte)) != std::string_view::npos;
}

}  // namespace

std::string shell_word(std::string_view word) {
  if (!word.empty() && std::ranges::all_of(word, needs_no_quotes)) return std::string(word);
  std::string inside;
  if (printable(word) == word && word.find_first_of("\t\n") == word.npos &&
      std::ranges::none_of(code_points(word), is_invisible)) {
    for (const char byte : word) inside += byte == '\'' ? "'\\''" : std::string(1, byte);
    return "'" + inside + "'";
  }
  // Only $'…' can spell the bytes that must not reach a terminal.
  for (const char byte : word) {
    inside += needs_no_quotes(byte) ? std::string(1, byte)
                                    : fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
  }
  return "$'" + inside + "'";
}

std::string shell_command(std::span<const std::string> arguments) {
  std::string command;
  for (const std::string& word : arguments)
    command += (command.empty() ? "" : " ") + shell_word(word);
  return command;
}

}  // namespace upsolve
