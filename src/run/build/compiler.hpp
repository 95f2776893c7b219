// Running a compiler. An #include can name any file, and a macro can grow without end,
// so it gets a copy of the source in a sandbox of its own, under limits.
#pragma once

#include <string>
#include <vector>

#include "run/adapt/working_copy.hpp"
#include "run/build/cache.hpp"
#include "run/build/headers.hpp"
#include "run/build/toolchain.hpp"
#include "run/program.hpp"

namespace upsolve::run {

class WarmCompiler;

struct Compiled {
  bool succeeded = false;
  std::vector<File> files;
  std::string errors;
};

/// Which results of a script are kept. One that may succeed in spite of errors is run again, since
/// their cause may be mended without a change to the program.
enum class Caching { on_success, on_silent_success };

/// Compiles the attempts at one program, or takes the results from the cache.
class Compiler {
 public:
  explicit Compiler(BuildOptions options, Headers headers = {}, Command user_flags = {})
      : options_(std::move(options)),
        headers_(std::move(headers)),
        user_flags_(std::move(user_flags)) {}

  /// Throws CompileError if the compiler passes a limit, since no other attempt would do better.
  Compiled compile(const WorkingCopy& copy, WarmCompiler* warm = nullptr);

  /// Runs a program's own build script or compile step among its files, and returns all that is
  /// then there. Throws CompileError if it passes a limit, and Unavailable if it lacks a tool.
  Compiled run_script(const Language& language, LocatedCommand command, std::vector<File> files,
                      const std::string& name, Caching caching);

 private:
  BuildOptions options_;
  Headers headers_;
  Command user_flags_;
  Cache cache_;
  /// A failure may be the machine's fault, so it is cached only once a later attempt has built.
  std::vector<std::pair<CacheKey, std::string>> refusals_;
};

}  // namespace upsolve::run
