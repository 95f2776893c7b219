#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace upsolve::load {

/// A problem's name or path, and the parts and limits that the user adds to it.
struct ProblemRequest {
  std::string name;
  std::vector<std::string> narrowings;
  bool no_sandbox = false;
  std::optional<std::string> reference;
  std::optional<std::string> checker;
  std::optional<double> tolerance;
  std::optional<std::string> compare;
  bool ignore_case = false;
  std::optional<std::string> generator;
  std::optional<std::string> tests;
  std::optional<double> time_limit;
  std::optional<std::int64_t> memory_limit;
};

/// The request as flags of the command line, without the problem's name.
std::vector<std::string> flags_of(const ProblemRequest& request);
/// The files and folders that it names, starting with the problem's name.
std::vector<std::string> paths_in(const ProblemRequest& request);

}  // namespace upsolve::load
