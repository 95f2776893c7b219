#pragma once

#include <string>
#include <string_view>

namespace upsolve::run {

/// The two ends of standard error: a compiler gives its reason first, and a runtime last.
class ErrorText {
 public:
  void add(std::string_view more);

  /// Under 64 KB. A line stands in for what is left out.
  std::string text() const;

 private:
  std::string first_;
  std::string last_;
  bool has_gap_ = false;
};

}  // namespace upsolve::run
