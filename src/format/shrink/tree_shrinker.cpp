#include "format/shrink/tree_shrinker.hpp"

#include <algorithm>
#include <map>

namespace upsolve::format {

TreeShrinker::TreeShrinker(const Format& format, const Input& failing, Trial trial)
    : Shrinker(weigh(format, failing), failing.hash(), std::move(trial.spent)),
      format_(format),
      fails_(std::move(trial.fails)),
      best_(failing),
      best_weight_(weight()) {
  take(failing);
}

void TreeShrinker::take(Input input) {
  input_ = std::move(input);
  tree_ = to_tree(format_, input_);
  dimensions_ = format::dimensions(tree_);
  values_.clear();
  if (weight() >= best_weight_) return;
  best_ = input_;
  best_weight_ = weight();
}

const std::vector<Shrinker::Value>& TreeShrinker::values() {
  if (!values_.empty()) return values_;
  spots_ = spots(tree_);
  std::erase_if(spots_, [](const Spot& spot) { return spot.field->sizes; });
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

std::optional<Shrinker::Extent> TreeShrinker::extent(std::size_t which) {
  if (which >= dimensions_.size()) return std::nullopt;
  return Extent{dimensions_[which].size(), dimensions_[which].size() - dimensions_[which].least()};
}

Shrinker::Outcome TreeShrinker::offer_values(std::vector<NewValue> changes) {
  // Changing the tree and changing it back is cheaper than copying it.
  const auto swap_in_or_out = [&] {
    for (auto& [place, number] : changes) std::swap(*spots_[place].value, number);
  };
  swap_in_or_out();
  std::optional<Input> legal = conform(format_, tree_);
  swap_in_or_out();
  return move_to(std::move(legal));
}

bool TreeShrinker::offer_cut(std::size_t which, const std::vector<Items>& dropped) {
  std::vector<Cut> cuts;
  for (const auto& [start, count] : dropped) cuts.insert(cuts.begin(), {start, count});
  if (offer_cuts(which, cuts)) return true;
  if (dimensions_[which].inner.empty() || cuts.size() > 1) return false;
  // A square grid may also lose its rows on one side and its columns on the other.
  cuts[0].inner_start = dimensions_[which].size() - cuts[0].count - cuts[0].start;
  return offer_cuts(which, cuts);
}

bool TreeShrinker::offer_cuts(std::size_t which, std::vector<Cut> cuts) {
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

Shrinker::Outcome TreeShrinker::move_to(std::optional<Input> candidate, bool may_grow) {
  stop_if_spent();
  if (!candidate) return Outcome::illegal;
  const auto test = [&] { return fails_(*candidate) ? Outcome::kept : Outcome::passes; };
  const Outcome outcome = consider(weigh(format_, *candidate), candidate->hash(), test, may_grow);
  if (outcome == Outcome::kept) take(std::move(*candidate));
  return outcome;
}

}  // namespace upsolve::format
