// Quickselect: split the bids around one of them, and go on with the side that holds the wanted
// rank. It is std::nth_element's idea, but without a branch on each bid: on a short list half of
// those branches are mispredicted, which would take most of the time.

#include "problems/toto/steps.hpp"

namespace upsolve::toto {

int Selector::highest(std::span<const int> bids, std::size_t rank) {
  if (higher_.size() < bids.size()) {
    higher_.resize(bids.size());
    lower_.resize(bids.size());
  }
  while (true) {
    const int pivot = bids[random_() % bids.size()];
    std::size_t above = 0;
    std::size_t below = 0;
    // A bid is written to both sides, and kept only where the count moves on. Writing never
    // overtakes reading, so `bids` may be one of the sides.
    for (const int bid : bids) {
      higher_[above] = bid;
      lower_[below] = bid;
      above += static_cast<std::size_t>(bid > pivot);
      below += static_cast<std::size_t>(bid < pivot);
    }
    const std::size_t not_below = bids.size() - below;
    if (rank <= above) {
      bids = std::span(higher_).first(above);
    } else if (rank > not_below) {
      bids = std::span(lower_).first(below);
      rank -= not_below;
    } else {
      return pivot;
    }
  }
}

}  // namespace upsolve::toto
