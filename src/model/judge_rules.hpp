#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "model/comparison.hpp"

namespace upsolve::model {

/// How a judge treats a program, besides its limits of time and memory. The defaults are for a
/// problem whose judge is unknown.
struct JudgeRules {
  /// A time limit that is the slowest time of an accepted solution times `multiplier`, rounded up
  /// to a multiple of `resolution` seconds.
  struct DerivedTime {
    double multiplier = 1;
    double resolution = 1;
  };

  Comparison comparison{.mode = Comparison::Mode::automatic};
  bool has_allowances = true;  ///< Slower languages get more time and memory, as on Baekjoon.
  std::optional<DerivedTime> derived_time;
  std::optional<std::int64_t> output_megabytes;
  std::optional<std::int64_t> source_kilobytes;
  double checker_seconds = 10;  ///< An interactor gets these besides the solution's own limit.
  std::int64_t helper_megabytes = 1024;
  std::string input_file;  ///< Empty for standard input.
  std::string output_file;
};

}  // namespace upsolve::model
