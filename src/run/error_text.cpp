#include "run/error_text.hpp"

namespace upsolve::run {

void ErrorText::add(std::string_view more) {
  constexpr std::size_t first_bytes = 22 << 10;
  constexpr std::size_t last_bytes = 40 << 10;
  const std::string_view start = more.substr(0, first_bytes - first_.size());
  first_ += start;
  last_ += more.substr(start.size());
  if (last_.size() <= last_bytes) return;
  last_.erase(0, last_.size() - last_bytes);
  has_gap_ = true;
}

std::string ErrorText::text() const {
  return first_ + (has_gap_ ? "\n[part of standard error is left out here]\n" : "") + last_;
}

}  // namespace upsolve::run
