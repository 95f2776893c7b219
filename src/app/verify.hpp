#pragma once

// Checks a problem's own parts against each other. Like app::check, it prints nothing.

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "model/verification.hpp"

namespace upsolve::app {

struct VerifyRequest {
  std::vector<std::string> problems;  ///< A collection's name stands for all of its problems.
  std::optional<std::int64_t> sample;
  std::optional<std::uint64_t> seed;
  std::optional<double> budget;      ///< For each search.
  std::optional<std::int64_t> runs;  ///< Likewise.
  std::optional<std::int64_t> jobs;
  std::vector<std::string> include_folders;
  bool no_sandbox = false;
  /// A folder of parts to lay over the problem's. Only its programs are then tried.
  std::optional<std::string> additions;
};

/// Each problem once, or the share of them that the seed picks, in their order. Throws UserError.
std::vector<std::string> problems_to_verify(const VerifyRequest& request);

struct VerifyResult {
  model::Verification verification;
  bool unknown = false;      ///< The name is no problem's, or several problems'.
  bool unavailable = false;  ///< It cannot be checked because this machine lacks something.
};

/// Any thread may call it, with a few words on the step that is under way.
using OnVerifyStep = std::function<void(const model::Message&)>;

/// Whatever is wrong with the problem becomes a finding. Throws Interrupted once `stop` is
/// requested, and UserError for a faulty configuration.
VerifyResult verify(const std::string& problem, const VerifyRequest& request,
                    const std::stop_token& stop, const OnVerifyStep& on_step);

}  // namespace upsolve::app
