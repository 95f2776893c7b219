#include "format/shrink/shrinker.hpp"

#include <utility>

#include "support/deadline.hpp"

namespace upsolve::format {

Shrinker::Shrinker(Weight weight, std::uint64_t hash, std::function<bool()> spent)
    : weight_(std::move(weight)), spent_(std::move(spent)), outcomes_{{hash, Outcome::kept}} {}

void Shrinker::start_pass(int patience) {
  stop_if_spent();
  patience_ = patience;
  fruitless_ = 0;
}

void Shrinker::stop_if_spent() const {
  if (spent_()) throw Interrupted();
}

Shrinker::Outcome Shrinker::consider(Weight weight, std::uint64_t hash,
                                     const std::function<Outcome()>& test, bool may_grow) {
  stop_if_spent();
  if (may_grow ? weight == weight_ : weight >= weight_) return Outcome::not_smaller;
  auto known = outcomes_.find(hash);
  if (known == outcomes_.end()) {
    if (fruitless_++ >= patience_) throw PassStalled();
    known = outcomes_.emplace(hash, test()).first;
  }
  if (known->second == Outcome::kept) {
    weight_ = std::move(weight);
    fruitless_ = 0;
  }
  return known->second;
}

}  // namespace upsolve::format
