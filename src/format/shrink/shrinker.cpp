#include "format/shrink/shrinker.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "support/deadline.hpp"

namespace upsolve::format {

Shrinker::Shrinker(const Format& format, const Input& failing, Trial trial)
    : format_(format),
      trial_(std::move(trial)),
      failures_{{failing.hash(), true}},
      weight_(weigh(format, failing)),
      best_(failing),
      best_weight_(weight()) {
  take(failing);
}

void Shrinker::start_pass() {
  stop_if_spent();
  fruitless_ = 0;
}

void Shrinker::stop_if_spent() const {
  if (trial_.spent()) throw Interrupted();
}

void Shrinker::take(Input input) {
  input_ = std::move(input);
  tree_ = to_tree(format_, input_);
  dimensions_ = format::dimensions(tree_);
  values_.clear();
  if (weight() >= best_weight_) return;
  best_ = input_;
  best_weight_ = weight();
}

const std::vector<Shrinker::Value>& Shrinker::values() {
  if (!values_.empty()) return values_;
  spots_ = spots(tree_);
  std::erase_if(spots_, [](const Spot& spot) { return spot.field->sizes || spot.field->hidden; });
  // Fields with one upper bound hold values of one kind: an edge's ends, or a list and its updates.
  std::map<std::string_view, std::size_t> kinds;
  for (const auto& [field, number] : spots_) {
    values_.push_back({.number = *number,
                       .bounds = field->static_bounds,
                       .role = field->id,
                       .kind = kinds.try_emplace(field->high.text, field->id).first->second,
                       .is_letter = field->notation == Notation::text,
                       .set = field->set ? &*field->set : nullptr});
  }
  return values_;
}

std::optional<Shrinker::Extent> Shrinker::extent(std::size_t which) {
  if (which >= dimensions_.size()) return std::nullopt;
  return Extent{dimensions_[which].size(), dimensions_[which].size() - dimensions_[which].least()};
}

bool Shrinker::offer_values(std::vector<NewValue> changes) {
  // Changing the tree and changing it back is cheaper than copying it.
  const auto swap_in_or_out = [&] {
    for (auto& [place, number] : changes) std::swap(*spots_[place].value, number);
  };
  swap_in_or_out();
  std::optional<Input> legal = conform(format_, tree_);
  swap_in_or_out();
  return move_to(std::move(legal));
}

bool Shrinker::offer_cut(std::size_t which, const std::vector<Cut>& dropped) {
  std::vector<Cut> cuts(dropped.rbegin(), dropped.rend());
  if (offer_cuts(which, cuts)) return true;
  if (dimensions_[which].inner.empty() || cuts.size() > 1) return false;
  // A square grid may also lose its rows on one side and its columns on the other.
  cuts[0].inner_start = dimensions_[which].size() - cuts[0].count - cuts[0].start;
  return offer_cuts(which, cuts);
}

bool Shrinker::offer_cuts(std::size_t which, std::vector<Cut> cuts) {
  for (const bool renumber : {true, false}) {
    if (!renumber && !dimensions_[which].may_skip_renumbering()) break;
    InputTree draft = tree_;
    for (Cut& cut : cuts) {
      cut.renumber = renumber;
      draft = with_cut(std::move(draft), which, cut);
    }
    if (offer(draft)) return true;
  }
  return false;
}

bool Shrinker::move_to(std::optional<Input> candidate, bool may_grow) {
  stop_if_spent();
  if (!candidate) return false;
  Weight weight = weigh(format_, *candidate);
  if (may_grow ? weight == weight_ : weight >= weight_) return false;
  const std::uint64_t hash = candidate->hash();
  if (!failures_.contains(hash)) {
    if (fruitless_++ >= trial_.patience) throw PassStalled();
    failures_.emplace(hash, trial_.fails(*candidate));
  }
  if (!failures_.at(hash)) return false;
  weight_ = std::move(weight);
  fruitless_ = 0;
  take(std::move(*candidate));
  return true;
}

}  // namespace upsolve::format
