#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "model/input.hpp"
#include "model/limits.hpp"
#include "run/file.hpp"
#include "run/landlock.hpp"
#include "run/outcome.hpp"
#include "run/program.hpp"
#include "run/traceback.hpp"
#include "support/deadline.hpp"

namespace upsolve::run {

struct Streams;

/// What one run gets besides its standard input.
struct Extras {
  std::vector<std::string> arguments;
  std::vector<File> files;  ///< Copies in the working folder. Their names hold no slash.
  std::vector<std::string> wanted_files;  ///< Of the working folder, for Outcome::files.
  std::vector<std::string> environment;   ///< NAME=VALUE.
  std::int64_t scratch_bytes = 0;  ///< For the working folder, if it needs more than is usual.
  Streams* streams = nullptr;  ///< A dialogue's pipes, in place of the input and Outcome::output.
};

/// The arguments and files that come with a test. They are empty for any other input.
Extras extras_of(const model::Input& input);

/// Runs one program again and again in one sandbox. One thread uses it at a time.
class Runner {
 public:
  /// The sandbox starts at the first run, under that run's deadline.
  explicit Runner(Program program);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner();

  const Program& program() const;

  /// Runs the program in a new process, which is stopped when it passes a limit or has slept for
  /// longer than its time. At the deadline it is ended, Interrupted is thrown, and the runner stays
  /// usable. Throws Unavailable if the sandbox cannot start or the program lacks a library.
  Outcome run(std::string_view input, const model::Limits& limits, const Deadline& deadline = {},
              Extras extras = {});

  /// Like run, but many times faster for a language whose runtime can be kept warm. A warm Outcome
  /// may only suggest a failure: confirm it with run.
  Outcome run_warm(std::string_view input, const model::Limits& limits,
                   const Deadline& deadline = {}, const std::vector<std::string>& arguments = {});

  /// Call it when run did not confirm a warm failure. The warm runtime is started anew, and if that
  /// recurs, all runs are fresh from then on.
  void distrust_warm();
  /// Call it when a warm run had to be stopped for a reason that later runs do not share.
  void forget_lost_workers();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace upsolve::run
