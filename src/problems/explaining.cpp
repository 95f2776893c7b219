#include "problems/explaining.hpp"

#include <algorithm>

#include "model/explanation.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::problems {

std::vector<Batch> batches(std::size_t count, std::size_t marks_a_step) {
  // The other half is for the steps that open and close an explanation.
  const std::size_t most_steps = std::max<std::size_t>(model::kMostMarks / 2 / marks_a_step, 1);
  const std::size_t size = (count + most_steps - 1) / most_steps;
  std::vector<Batch> steps;
  for (std::size_t first = 0; first < count; first += size) {
    steps.push_back({.first = first, .last = std::min(first + size, count) - 1});
  }
  return steps;
}

std::string grouping_note(const std::vector<Batch>& steps, std::string_view noun) {
  if (steps.empty() || steps.front().size() == 1) return "";
  return tr("The {} are shown up to {} to a step.", tr_counted(steps.back().last + 1, noun),
            steps.front().size());
}

}  // namespace upsolve::problems
