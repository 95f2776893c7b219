#pragma once

// What the problems' explanations share.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace upsolve::problems {

/// The events that one step shows, such as shots or seconds. Both ends are included.
struct Batch {
  std::size_t first = 0;
  std::size_t last = 0;

  std::size_t size() const { return last - first + 1; }
};

/// The events from 0 to `count` - 1, one to a batch if a picture of so many marks for each keeps
/// an explanation within model::kMostMarks, and otherwise in batches of equal size that do.
std::vector<Batch> batches(std::size_t count, std::size_t marks_a_step);

/// For Explanation::left_out: "The 100 shots are shown up to 13 to a step." Empty if none are.
std::string grouping_note(const std::vector<Batch>& steps, std::string_view noun);

}  // namespace upsolve::problems
