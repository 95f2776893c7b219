#include "check/search/compared_values.hpp"

#include <algorithm>

#include "inputs/variation/text_variations.hpp"

namespace upsolve::check {
namespace {

constexpr std::size_t kMostValuesOfASite = 300;

}  // namespace

void ComparedValues::learn_from(const model::Drawn& drawn, BranchGuide& guide,
                                const Deadline& deadline) {
  const std::string& text = drawn.input.text();
  const std::vector<std::int64_t> numbers = inputs::telling_numbers(text);
  if (numbers.empty()) return;
  for (const Compared& compared : guide.comparisons(drawn.input, numbers, deadline)) {
    Site& site = sites_[compared.site];
    // Inputs with equal numbers are common anyway.
    if (site.values.size() >= kMostValuesOfASite ||
        std::ranges::count(numbers, compared.other) > 0 ||
        !site.values.insert(compared.other).second)
      continue;
    if (site.waiting.empty()) turns_.push_back(&site);
    site.waiting.push_back({inputs::with_number_replaced(text, std::to_string(compared.number),
                                                         std::to_string(compared.other)),
                            drawn.origin});
  }
}

std::optional<ComparedValues::Proposal> ComparedValues::next() {
  if (turns_.empty()) return std::nullopt;
  Site* const site = turns_.front();
  turns_.pop_front();
  Proposal proposal = std::move(site->waiting.front());
  site->waiting.pop_front();
  if (!site->waiting.empty()) turns_.push_back(site);
  return proposal;
}

}  // namespace upsolve::check
