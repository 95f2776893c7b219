#include "format/generate/mutate.hpp"

#include "format/generate/input_tree.hpp"

namespace upsolve::format {

std::optional<Input> mutate(const Format& format, const Input& input, Random& random) {
  InputTree tree = to_tree(format, input);
  std::vector<Spot> all = spots(tree);
  std::erase_if(all, [](const Spot& spot) { return spot.field->sizes; });
  if (all.empty()) return std::nullopt;
  do {
    const std::size_t at = random.below(all.size());
    const Interval range = all[at].field->drawn;
    std::int64_t& value = *all[at].value;
    const std::size_t nearby = (at + 1 + random.below(random.chance(50) ? 1 : 16)) % all.size();
    const Spot& other = all[random.chance(70) ? nearby : random.below(all.size())];
    switch (random.between(other.field == all[at].field ? 0 : 2, 5)) {
      case 0: std::swap(value, *other.value); break;
      case 1: value = *other.value; break;
      case 2: value = range.low; break;
      case 3: value = range.high; break;
      case 4: value = range.nearest(Wide{value} + random.pick({-1, 1})); break;
      default: value = random.between(range.low, range.high);
    }
  } while (random.chance(50));
  return conform(format, tree);
}

}  // namespace upsolve::format
