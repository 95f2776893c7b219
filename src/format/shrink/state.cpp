#include "format/shrink/state.hpp"

namespace upsolve::format {

ShrinkState::ShrinkState(const Format& format, Input failing, Trial trial)
    : format_(format), trial_(std::move(trial)), fails_{{failing.hash(), true}} {
  best_.weight = weigh(format, failing);
  best_.input = std::move(failing);
  settle();
}

void ShrinkState::settle() {
  current_ = best_;
  rebuild_tree();
}

void ShrinkState::rebuild_tree() {
  tree_ = to_tree(format_, current_.input);
  dimensions_ = format::dimensions(tree_);
  spots_ = format::spots(tree_);
}

bool ShrinkState::offer(std::vector<Edit> edits) {
  std::erase_if(edits, [&](Edit edit) { return *spots_[edit.place].value == edit.value; });
  if (edits.empty() || spent()) return false;
  const auto exchange = [&] {
    for (Edit& edit : edits) std::swap(*spots_[edit.place].value, edit.value);
  };
  exchange();
  std::optional<Input> legal = conform(format_, tree_);
  exchange();
  return legal && offer(std::move(*legal));
}

bool ShrinkState::move_to(const InputTree& candidate, bool only_down) {
  if (spent()) return false;
  std::optional<Input> legal = conform(format_, candidate);
  return legal && move_to(std::move(*legal), only_down);
}

bool ShrinkState::move_to(Input candidate, bool only_down) {
  Weight weight = weigh(format_, candidate);
  if (only_down ? weight >= current_.weight : weight == current_.weight) return false;
  if (spent()) return false;
  const auto [known, is_new] = fails_.emplace(candidate.hash(), false);
  if (is_new) known->second = trial_.fails(candidate);
  if (!known->second) return false;
  current_ = {std::move(candidate), std::move(weight)};
  rebuild_tree();
  if (current_.weight < best_.weight) best_ = current_;
  return true;
}

}  // namespace upsolve::format
