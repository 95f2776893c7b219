#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "model/message.hpp"
#include "run/runner.hpp"

namespace upsolve::run {

/// The most that a run may print where no answer tells how much is right.
constexpr std::int64_t kMostOutputBytes = 256 << 20;

/// A program that comes with a problem, such as its reference or checker. It is sandboxed like a
/// solution, and its faults are never the solution's. Any number of threads may run it at once.
class HelperProgram {
 public:
  /// `name` is such as "the checker c.py". Throws ProblemError if it does not build, and
  /// Unavailable.
  HelperProgram(model::Message name, const Source& source, BuildOptions options);

  Outcome run(std::string_view input, double seconds, const Deadline& deadline,
              const Extras& extras = {});
  /// With `recheck`, a warm run that crashes is made again in a fresh process.
  Outcome run_warm(std::string_view input, double seconds, const Deadline& deadline, bool recheck,
                   const std::vector<std::string>& arguments = {});

  /// As a solution would run on this input, with what comes with it. `warm` allows a warm run.
  /// Throws ProblemError if the program is a function, and the input is not its arguments.
  Outcome solve(const model::Input& input, double seconds, const Deadline& deadline,
                bool warm = false, bool recheck = false);

  std::int64_t megabytes() const { return megabytes_; }
  const Program& program() const { return program_; }
  const model::Message& name() const { return name_; }

 private:
  using Loan = std::unique_ptr<Runner, std::function<void(Runner*)>>;
  Loan borrow_runner();

  model::Message name_;
  Program program_;
  std::int64_t megabytes_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Runner>> idle_;
};

/// How a run ended, with the last line of its standard error: "ended with exit status 1 (…)".
model::Message how_it_ended(const Outcome& outcome);

}  // namespace upsolve::run
