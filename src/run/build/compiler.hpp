// Running a compiler. It obeys its input (an #include can name any file, and a macro can grow
// without end), so it gets a copy of the source in a sandbox of its own, under limits.
#pragma once

#include <string>
#include <vector>

#include "run/adapt/working_copy.hpp"
#include "run/build/cache.hpp"
#include "run/build/toolchain.hpp"
#include "run/program.hpp"

namespace upsolve::run {

/// What a compiler made of a copy.
struct Compiled {
  bool succeeded = false;
  std::vector<File> files;
  std::string errors;
};

/// Compiles the drafts of one program, or takes the results from the cache.
class Compiler {
 public:
  /// `user_name` is how messages name the source.
  Compiler(BuildOptions options, std::string user_name);

  /// Throws CompileError if the compiler passes a limit, since no other copy would do better.
  Compiled compile(const WorkingCopy& copy);

 private:
  BuildOptions options_;
  std::string user_name_;
  Cache cache_;
  /// A refusal may be the machine's fault, so it is cached only once a later copy has built.
  std::vector<std::pair<CacheKey, std::string>> refusals_;
};

}  // namespace upsolve::run
