#include "inputs/validator/edit/explorer.hpp"

#include <algorithm>
#include <utility>

#include "inputs/validator/text_input.hpp"

namespace upsolve::inputs::editing {
namespace {

constexpr int kTriesForAProposal = 40;
constexpr int kMostCutsInARow = 4;
constexpr std::size_t kMostParentsKept = 300;
constexpr std::size_t kRecentParents = 8;
constexpr int kLeastPercentOfAnEdit = 10;

}  // namespace

Explorer::Explorer(const Samples& samples, Random random) : samples_(samples), random_(random) {}

void Explorer::start_from(Reading reading) { starts_.push_back(std::move(reading)); }

const Reading& Explorer::pick_parent(std::size_t most_words) {
  const auto any = [&]() -> const Reading& {
    if (!found_.empty() && random_.chance(75)) {
      const std::size_t latest = random_.chance(50) ? kRecentParents : kMostParentsKept;
      return found_[random_.below(std::min(found_.size(), latest))];
    }
    const std::vector<Reading>& all = samples_.readings();
    const bool takes_a_start = all.empty() || (!starts_.empty() && random_.chance(50));
    return takes_a_start ? starts_[random_.below(starts_.size())] : all[random_.below(all.size())];
  };
  const Reading& first = any();
  if (first.document->words() <= 2 * most_words) return first;
  const Reading& second = any();
  return second.document->words() < first.document->words() ? second : first;
}

std::size_t Explorer::pick_edit() {
  while (true) {
    const std::size_t edit = random_.below(records_.size());
    const int percent = 100 * records_[edit].legal / records_[edit].tried;
    if (random_.chance(std::max(percent, kLeastPercentOfAnEdit))) return edit;
  }
}

std::optional<model::Input> Explorer::edited(const Reading& parent, std::size_t most_words) {
  last_edit_.reset();
  if (parent.document->words() <= most_words) last_edit_ = pick_edit();
  RandomEdit* const cut = parent.document->words() > 2 * most_words ? keep_a_few_items  //
                                                                    : drop_some_items;
  std::optional<std::string> text =
      (last_edit_ ? kRandomEdits[*last_edit_] : cut)(parent, samples_, random_);
  for (int cuts = 0; text; ++cuts) {
    model::Input input = text_input(std::move(*text));
    if (input == parent.document->input()) break;
    if (input.size().values <= most_words) return input;
    if (last_edit_ || cuts == kMostCutsInARow) break;
    const Reading smaller = read(std::make_shared<const Document>(input), samples_.layouts());
    text = keep_a_few_items(smaller, samples_, random_);
  }
  return std::nullopt;
}

std::optional<model::Input> Explorer::propose(std::size_t most_words, const Deadline& deadline) {
  if (starts_.empty() && samples_.readings().empty()) return std::nullopt;
  for (int tries = 0; tries < kTriesForAProposal; ++tries) {
    deadline.enforce();
    std::optional<model::Input> input = edited(pick_parent(most_words), most_words);
    if (input && input->size().values > 0 && proposed_.insert(input->hash()).second) return input;
  }
  return std::nullopt;
}

void Explorer::learn(const model::Input& proposal, bool is_legal) {
  if (last_edit_) {
    ++records_[*last_edit_].tried;
    records_[*last_edit_].legal += is_legal ? 1 : 0;
  }
  if (!is_legal) return;
  found_.push_front(read(std::make_shared<const Document>(proposal), samples_.layouts()));
  if (found_.size() > kMostParentsKept) found_.pop_back();
}

}  // namespace upsolve::inputs::editing
