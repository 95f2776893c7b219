#include "format/shrinking.hpp"

namespace upsolve::format {

Shrinking::Shrinking(const Format& format, Input failing, Trial trial)
    : format_(format), trial_(std::move(trial)), fails_{{failing.hash(), true}} {
  best_.weight = weigh(format, failing);
  best_.input = std::move(failing);
  settle();
}

void Shrinking::settle() {
  current_ = best_;
  redraft();
}

void Shrinking::redraft() {
  draft_ = to_draft(format_, current_.input);
  dimensions_ = format::dimensions(draft_);
  spots_ = format::spots(draft_);
}

bool Shrinking::offer(std::vector<Edit> edits) {
  std::erase_if(edits, [&](Edit edit) { return *spots_[edit.place].value == edit.value; });
  if (edits.empty() || spent()) return false;
  const auto exchange = [&] {
    for (Edit& edit : edits) std::swap(*spots_[edit.place].value, edit.value);
  };
  exchange();
  std::optional<Input> legal = conform(format_, draft_);
  exchange();
  return legal && offer(std::move(*legal));
}

bool Shrinking::move_to(const Draft& candidate, bool only_down) {
  if (spent()) return false;
  std::optional<Input> legal = conform(format_, candidate);
  return legal && move_to(std::move(*legal), only_down);
}

bool Shrinking::move_to(Input candidate, bool only_down) {
  Weight weight = weigh(format_, candidate);
  if (only_down ? weight >= current_.weight : weight == current_.weight) return false;
  if (spent()) return false;
  const auto [known, is_new] = fails_.emplace(candidate.hash(), false);
  if (is_new) known->second = trial_.fails(candidate);
  if (!known->second) return false;
  current_ = {std::move(candidate), std::move(weight)};
  redraft();
  if (current_.weight < best_.weight) best_ = current_;
  return true;
}

}  // namespace upsolve::format
