#pragma once

#include <future>
#include <memory>
#include <set>
#include <stop_token>
#include <tuple>
#include <vector>

#include "check/cases/case_runner.hpp"

namespace upsolve::check {

/// Tells which inputs take the solution or the reference along a branch that no other has.
class BranchGuide {
 public:
  /// Starts to build probed copies of both.
  explicit BranchGuide(const Subject& subject);
  BranchGuide(const BranchGuide&) = delete;
  BranchGuide& operator=(const BranchGuide&) = delete;
  ~BranchGuide() { stop_.request_stop(); }

  /// False until the copies are built. Throws Interrupted.
  bool reaches_a_new_branch(const model::Input& input, const Deadline& deadline);

 private:
  model::Limits limits_;
  std::stop_source stop_;
  std::future<std::vector<run::Program>> copies_;
  std::vector<std::unique_ptr<run::Runner>> runners_;
  std::set<std::tuple<std::size_t, int, int>> branches_;
};

}  // namespace upsolve::check
