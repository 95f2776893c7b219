#include "run/sandbox/error_text.hpp"

namespace upsolve::run {

void ErrorText::add(std::string_view more) {
  constexpr std::size_t kFirstBytes = 22 << 10;
  constexpr std::size_t kLastBytes = 40 << 10;
  const std::string_view start = more.substr(0, kFirstBytes - first_.size());
  first_ += start;
  last_ += more.substr(start.size());
  if (last_.size() <= kLastBytes) return;
  last_.erase(0, last_.size() - kLastBytes);
  has_gap_ = true;
}

std::string ErrorText::text() const {
  return first_ + (has_gap_ ? "\n[part of standard error is left out here]\n" : "") + last_;
}

}  // namespace upsolve::run
