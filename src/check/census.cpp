#include "check/census.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace upsolve::check {

void Census::add(const format::Format& format, const Case& tried) {
  const std::vector<Extent> measured = extents(format, tried.input);
  if (inputs_++ == 0) lowest_ = highest_ = measured;
  for (std::size_t which = 0; which < measured.size(); ++which) {
    lowest_[which].value =
        std::min(lowest_[which].value, std::max(measured[which].value, measured[which].least));
    highest_[which].value = std::max(highest_[which].value, measured[which].value);
  }
  if (tried.answered) ++answered_;
  tally_.draws += tried.tally.draws;
  tally_.repaired += tried.tally.repaired;
  for (const auto& [cause, count] : tried.tally.rejected) tally_.rejected[cause] += count;
}

std::string Census::summary() const {
  std::vector<std::string> parts;
  for (std::size_t which = 0; which < lowest_.size(); ++which) {
    if (!lowest_[which].is_size) continue;
    parts.push_back(fmt::format("{} {}..{}", lowest_[which].name, with_commas(lowest_[which].value),
                                with_commas(highest_[which].value)));
  }
  parts.push_back(
      fmt::format("answers for {} of {}", with_commas(answered_), counted(inputs_, "input")));
  const auto share = [&](std::int64_t count) {
    return std::min<std::int64_t>(
        (100 * count + tally_.draws - 1) / std::max<std::int64_t>(tally_.draws, 1), 100);
  };
  std::int64_t rejected = 0;
  for (const auto& [cause, count] : tally_.rejected) rejected += count;
  const auto commonest =
      std::ranges::max_element(tally_.rejected, {}, [](const auto& entry) { return entry.second; });
  parts.push_back(rejected == 0 ? "0% of draws rejected"
                                : fmt::format("{}% of draws rejected, most as {}", share(rejected),
                                              commonest->first));
  if (tally_.repaired > 0)
    parts.push_back(fmt::format("{}% mended to meet a require", share(tally_.repaired)));
  return fmt::to_string(fmt::join(parts, "; "));
}

}  // namespace upsolve::check
