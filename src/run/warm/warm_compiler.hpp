// Most of a javac's time goes into starting it, and a diagnosis makes a dozen builds. So a small
// program that calls the compiler runs as any solution does, in a warm worker.
//
// It gets the compiler's arguments as its own. Both of its streams are lists of fields, each of
// which is its length in ten digits and then its bytes. It reads the name and the bytes of each
// file, and an empty field. It writes the compiler's status, its errors, and the name and the
// bytes of each file that it made.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <span>

#include "run/languages/language.hpp"
#include "run/runner.hpp"
#include "run/sandbox/protocol.hpp"

namespace upsolve::run {

class WarmCompiler {
 public:
  /// It compiles with the toolchain of this program. Nothing starts before the first build.
  explicit WarmCompiler(const Program& program) : artifact_(program.artifact) {}

  /// Gives what the command would give among those files. None if the language has no warm
  /// compiler, or it broke. Any thread may call it. Throws Interrupted.
  std::optional<Reply> execute(const Command& command, std::span<const File> files,
                               const Deadline& deadline);

 private:
  std::shared_ptr<const Artifact> artifact_;
  std::timed_mutex guard_;
  std::optional<Runner> runner_;
};

}  // namespace upsolve::run
