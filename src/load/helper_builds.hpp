#pragma once

#include <functional>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <stop_token>
#include <vector>

#include "load/parts.hpp"
#include "run/helper_program.hpp"

namespace upsolve::load {

/// A reverse validator is a validator that is built so that it can draw inputs.
enum class Role {
  reference,
  checker,
  interactor,
  generator,
  validator,
  reverse_validator,
  required_program
};

/// Builds a problem's helper programs, several at once and each only once. Any thread may use it.
class HelperBuilds {
 public:
  using Helper = std::shared_ptr<run::HelperProgram>;

  /// `scratch` holds sources that must outlive the builds.
  HelperBuilds(bool sandbox, std::shared_ptr<TemporaryFolder> scratch)
      : sandbox_(sandbox), scratch_(std::move(scratch)) {}
  HelperBuilds(const HelperBuilds&) = delete;
  HelperBuilds& operator=(const HelperBuilds&) = delete;
  ~HelperBuilds() { stop_.request_stop(); }

  /// Starts a build that will be needed.
  std::shared_future<Helper> start(Role role, const ProgramPart& part);
  /// Builds these one at a time, once any build under way is done. Call it once.
  void start_later(std::vector<std::pair<Role, ProgramPart>> programs);
  /// Whether `get` would not have to wait.
  bool is_done(Role role, const ProgramPart& part) const;
  /// Whether any build is under way or still to come.
  bool is_busy() const;
  /// Waits for a build, and starts it if need be. Throws ProblemError, Unavailable and Interrupted.
  Helper get(Role role, const ProgramPart& part, const Deadline& deadline);
  /// Null, with a warning, for a program that cannot be used. Throws Interrupted.
  Helper get_or_warn(Role role, const ProgramPart& part, const Deadline& deadline);

  void warn(model::Message warning);
  std::vector<model::Message> warnings() const;

 private:
  bool sandbox_;
  std::shared_ptr<TemporaryFolder> scratch_;
  std::stop_source stop_;
  mutable std::mutex mutex_;
  std::vector<model::Message> warnings_;
  std::set<std::string> unusable_;
  std::map<std::pair<Role, std::string>, std::shared_future<Helper>> builds_;
  std::future<void> later_;
};

/// "the checker c.py"
model::Message name_of(Role role, const ProgramPart& part);

}  // namespace upsolve::load
