#pragma once

#include <atomic>
#include <future>
#include <optional>
#include <span>

#include "check/judge/judge.hpp"
#include "run/sanitizer.hpp"

namespace upsolve::check {

/// A second build of a C or C++ program, under sanitizers and library assertions. It finds the
/// undefined behaviour that happens to work here and may not on the judge. It never gives a
/// verdict.
class SanitizedBuild {
 public:
  /// The build goes on beside the search. Until it is needed, it lets the problem's own go first.
  SanitizedBuild(const model::Problem& problem, const run::Source& source,
                 run::BuildOptions options);
  SanitizedBuild(const SanitizedBuild&) = delete;
  SanitizedBuild& operator=(const SanitizedBuild&) = delete;
  ~SanitizedBuild() { stop_.request_stop(); }

  struct Finding {
    run::SanitizerFinding fault;
    model::Input input;
  };

  /// The finding on the first of these cases that has one.
  std::optional<Finding> examine(const Subject& subject, std::span<const Tried> cases,
                                 const OnRun& on_run);

 private:
  std::atomic<bool> is_needed_ = false;
  std::stop_source stop_;
  std::stop_callback<std::function<void()>> stop_with_the_check_;
  std::shared_future<run::Program> program_;
};

}  // namespace upsolve::check
