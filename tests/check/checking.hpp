#pragma once

#include <string_view>

#include "diagnosis/diagnose.hpp"
#include "load/load_problem.hpp"
#include "support/files.hpp"
#include "view/text/sentences.hpp"
#include "view/text/wording.hpp"

namespace upsolve::check {

/// Reads rain's input into h, w and a, and leaves the right answer in `water`.
inline const std::string kPythonRain = R"(
h, w = map(int, input().split())
a = list(map(int, input().split()))
water = sum(min(max(a[:i + 1]), max(a[i:])) - a[i] for i in range(w))
)";

inline Options inputs(std::int64_t count) {
  return diagnosis::with_diagnosis({.budget = std::nullopt, .inputs = count});
}

/// Checks a program that is given as text.
inline model::Report check_text(const Problem& problem, std::string_view file_name,
                                std::string_view text, const Options& options = inputs(100)) {
  const TemporaryFolder folder;
  write_file(folder.path() / file_name, text);
  return check(problem, {folder.path() / file_name}, options);
}

inline model::Report check_rain(std::string_view python, const Options& options = inputs(100)) {
  return check_text(load::load_problem({"rain"}), "rain.py", kPythonRain + std::string(python),
                    options);
}

}  // namespace upsolve::check
