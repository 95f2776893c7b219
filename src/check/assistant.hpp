#pragma once

#include <filesystem>
#include <mutex>
#include <string>

#include "run/runner.hpp"
#include "support/errors.hpp"

namespace upsolve::check {

/// The most that a run may print where no answer tells how much is right.
constexpr std::int64_t kMostOutputBytes = 256 << 20;

/// A program that a user brings beside the solution, such as the reference or a checker. It is
/// sandboxed like a solution, and its faults are never the solution's. Any thread may run it.
class Assistant {
 public:
  /// `role` is such as "the checker". Throws UserError if it does not build, and Unavailable.
  Assistant(std::string role, const std::filesystem::path& path, const run::BuildOptions& options);

  run::Outcome fresh(std::string_view input, double seconds, const Deadline& deadline,
                     const run::Extras& extras = {});
  run::Outcome warm(std::string_view input, double seconds, const Deadline& deadline);
  void distrust_warm();

  const run::Program& program() const { return program_; }
  /// "the checker c.py <what>"
  std::string says(std::string_view what) const { return name_ + " " + std::string(what); }

 private:
  std::string name_;
  std::mutex mutex_;
  run::Program program_;
  run::Runner runner_;
};

/// How a run ended, with the last line of its standard error: "ended with exit status 1 (…)".
std::string how_it_ended(const run::Outcome& outcome);

/// An input for a message: quoted whole if it is short, and otherwise its size and its start.
std::string describe_input(std::string_view input);

}  // namespace upsolve::check
