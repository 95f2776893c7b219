#pragma once

#include <string>
#include <vector>

#include "check/case.hpp"
#include "check/extents.hpp"

namespace upsolve::check {

/// What a search has drawn. A user reads from it whether their format says what they meant.
class Census {
 public:
  void add(const format::Format& format, const Case& tried);
  /// "n 1..200,000; answers for 90 of 100 inputs; 12% of draws rejected (it requires a < b)"
  std::string summary() const;

 private:
  std::vector<Extent> lowest_;
  std::vector<Extent> highest_;
  std::int64_t inputs_ = 0;
  std::int64_t answered_ = 0;
  format::Tally tally_;
};

}  // namespace upsolve::check
