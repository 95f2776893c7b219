#pragma once

#include <atomic>
#include <future>
#include <optional>

#include "check/cases/case_runner.hpp"
#include "run/sanitizer.hpp"

namespace upsolve::check {

/// A second build of a C or C++ program, under sanitizers and library assertions. It finds the
/// undefined behaviour that happens to work here and may not on the judge. One thread uses it at a
/// time.
class SanitizedBuild {
 public:
  using Build = std::function<run::Program(const Deadline&)>;

  /// The build goes on in the background. Until it is needed, it lets the problem's own go first.
  SanitizedBuild(const Problem& problem, Build build, const std::stop_token& stop);
  SanitizedBuild(const SanitizedBuild&) = delete;
  SanitizedBuild& operator=(const SanitizedBuild&) = delete;
  ~SanitizedBuild() { stop_.request_stop(); }

  /// None too where the sanitizers cannot run here, or make the program too slow.
  std::optional<run::SanitizerFinding> finding_on(const Case& tested, std::int64_t megabytes);
  /// The CPU time of all its runs so far.
  double seconds_spent() const { return seconds_spent_; }

 private:
  const Problem& problem_;
  std::atomic<bool> is_needed_ = false;
  std::stop_source stop_;
  std::stop_callback<std::function<void()>> stop_with_the_check_;
  std::shared_future<run::Program> program_;
  std::optional<run::Runner> runner_;
  double seconds_spent_ = 0;
};

}  // namespace upsolve::check
