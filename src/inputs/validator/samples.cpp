#include "inputs/validator/samples.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "inputs/validator/guess.hpp"
#include "inputs/validator/widen.hpp"

namespace upsolve::inputs::editing {
namespace {

constexpr std::size_t kMostBytesOfASample = 100'000;
constexpr std::size_t kMostSamples = 8;
constexpr std::size_t kLayoutsDrawn = 2;

}  // namespace

Samples::Samples(const std::vector<model::Input>& inputs, Validator validator)
    : validator_(std::move(validator)) {
  std::vector<std::string_view> all;
  for (const model::Input& input : inputs) {
    if (input.size().values > 0) all.emplace_back(input.text());
  }
  std::ranges::stable_sort(all, {}, &std::string_view::size);
  while (all.size() > 1 && all.back().size() > kMostBytesOfASample) all.pop_back();
  const std::size_t count = std::min(all.size(), kMostSamples);
  for (std::size_t done = 0; done < count; ++done)
    texts_.emplace_back(all[done == 0 ? 0 : done * (all.size() - 1) / (count - 1)]);
}

const std::vector<format::Format>& Samples::formats(const Deadline& deadline) const {
  const std::lock_guard lock(mutex_);
  if (formats_) return *formats_;
  std::map<std::string, bool> answers;  // Drafts of one layout ask about the same texts.
  const auto is_legal = [&](const std::string& text) {
    if (!answers.contains(text)) answers.emplace(text, !validator_(text, deadline));
    return answers.at(text);
  };
  std::vector<format::Format> found;
  for (const format::Draft& draft : guess_drafts(texts_, kLayoutsDrawn)) {
    std::optional<format::Format> wide = widened(draft, texts_.front(), is_legal);
    if (!wide) continue;
    // Bounds that were tried one at a time may be illegal together, so one format keeps to the
    // values of the samples.
    if (auto narrow = found.empty() ? format_of(draft) : std::nullopt)
      found.push_back(std::move(*narrow));
    found.push_back(std::move(*wide));
  }
  return formats_.emplace(std::move(found));
}

}  // namespace upsolve::inputs::editing
