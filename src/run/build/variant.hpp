#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "run/file.hpp"
#include "run/program.hpp"

namespace upsolve::run {

class WarmCompiler;

/// The adapted text that a program was built from, with the lines of the user's file. Empty for a
/// command or a ready binary.
std::string_view source_text(const Program& program);

/// Another text in place of that one.
struct Variant {
  std::string text;
  std::vector<std::string> flags;      ///< For the compiler, after all others.
  std::vector<File> sources;           ///< That are compiled with it.
  std::vector<std::string> run_flags;  ///< For the virtual machine that runs it.
  std::string entry;                   ///< The class to start, if it is another.
};

struct BuiltVariant {
  std::optional<Program> program;
  std::string errors;  ///< All that the compiler said, where there is no program.
};

/// Builds it as the program was built, but adapts nothing. Throws Interrupted.
BuiltVariant build_variant(const Program& program, Variant variant, const Deadline& deadline,
                           WarmCompiler* warm = nullptr);

}  // namespace upsolve::run
