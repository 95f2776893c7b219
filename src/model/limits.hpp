#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

namespace upsolve::model {

/// What one run of a program may use.
struct Limits {
  double seconds = 1;  ///< Of CPU time.
  std::int64_t megabytes = 256;
  std::int64_t output_bytes = 16 << 20;  ///< To standard output, and to any one file.
};

/// What a language usually gets: a problem's limit times a factor, plus a constant.
struct Allowance {
  std::string language;  ///< An id.
  std::string title;
  double time_factor = 1;
  double extra_seconds = 0;
  int memory_factor = 1;
  int extra_megabytes = 0;
};

/// The limits that the judge publishes.
struct JudgeLimits {
  Limits base;
  bool assumed = false;            ///< The judge publishes none.
  bool time_is_stated = true;      ///< False for the default that a problem with no limit gets.
  bool same_time_for_all = false;  ///< Slow languages get no extra time.
  bool same_memory_for_all = false;
  std::map<std::string, double, std::less<>> seconds_in;  ///< By language id, where it has its own.

  Limits for_language(const Allowance& allowance) const;
};

}  // namespace upsolve::model
