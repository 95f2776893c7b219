#pragma once

#include <span>
#include <string>
#include <string_view>

namespace upsolve {

/// Printable text that a shell reads back as exactly this word.
std::string shell_word(std::string_view word);

std::string shell_command(std::span<const std::string> arguments);

}  // namespace upsolve
