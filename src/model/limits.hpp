#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace upsolve::model {

/// What one run of a program may use.
struct Limits {
  double seconds = 1;  ///< Of CPU time.
  std::int64_t megabytes = 256;
  std::int64_t output_bytes = 16 << 20;  ///< To standard output, and to any one file.
};

/// The limits that the judge publishes.
struct JudgeLimits {
  Limits base;
  bool assumed = false;            ///< The judge publishes none.
  bool same_time_for_all = false;  ///< Slow languages get no extra time.
  bool same_memory_for_all = false;
  std::map<std::string, double, std::less<>> seconds_in;  ///< By language id, where it has its own.

  /// The limits for a language id such as "python", with that language's usual allowance.
  Limits for_language(std::string_view language) const;
};

}  // namespace upsolve::model
