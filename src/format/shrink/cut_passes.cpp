// The passes that remove items. They choose which items of a dimension go, and the shrinker keeps
// counts, indices and edges in step. They work from the end, since later items tend to refer to
// earlier ones.

#include <algorithm>

#include "format/shrink/passes.hpp"

namespace upsolve::format {
namespace {

using Extent = Shrinker::Extent;

constexpr std::int64_t kPlacesForABlock = 6;
constexpr std::int64_t kMostPlaces = 128;
constexpr std::size_t kMostDimensionsWindowed = 4;
constexpr std::int64_t kMostWindows = 200;
constexpr std::int64_t kValuesCopiedForAWidth = 40'000'000;

/// Tries to cut a block of `count` items at a few evenly spread places.
bool cut_somewhere(Shrinker& shrinker, std::size_t which, std::int64_t size, std::int64_t count) {
  const std::int64_t last = size - count;
  const auto stride = std::max<std::int64_t>({count / 2, last / kPlacesForABlock, 1});
  for (std::int64_t start = last;; start = std::max<std::int64_t>(start - stride, 0)) {
    if (shrinker.offer_cut(which, {{start, count}})) return true;
    if (start == 0) return false;
  }
}

bool keep_window_of(Shrinker& shrinker, std::size_t which, std::int64_t size, std::int64_t width) {
  const auto values = static_cast<std::int64_t>(shrinker.weight().values);
  const std::int64_t windows =
      std::clamp<std::int64_t>(kValuesCopiedForAWidth / (values + 1), 4, kMostWindows);
  // Windows overlap where they can cover it all. Otherwise a few will do for a common fault.
  const bool covers = size / windows <= width / 2;
  const std::int64_t stride = covers ? width / 2 : (size - width) / 7 + 1;
  for (std::int64_t start = 0;; start = std::min(start + stride, size - width)) {
    std::vector<Cut> around = {{0, start}, {start + width, size - start - width}};
    std::erase_if(around, [](const Cut& cut) { return cut.count == 0; });
    if (shrinker.offer_cut(which, around)) return true;
    if (start == size - width) return false;
  }
}

}  // namespace

void for_each_dimension(Shrinker& shrinker,
                        const std::function<bool(std::size_t, Extent)>& attempt) {
  for (std::size_t which = 0; const std::optional<Extent> now = shrinker.extent(which);) {
    if (now->spare <= 0 || !attempt(which, *now)) ++which;
  }
}

void cut_blocks(Shrinker& shrinker) {
  for_each_dimension(shrinker, [&](std::size_t which, Extent now) {
    for (std::int64_t count = now.spare; count > 0;) {
      if (cut_somewhere(shrinker, which, now.size, count)) {
        now = {now.size - count, now.spare - count};
        const std::optional<Extent> after = shrinker.extent(which);
        if (!after || after->size != now.size || count > now.spare) return true;
      } else {
        count /= 2;
      }
    }
    return false;
  });
}

void cut_everywhere(Shrinker& shrinker) {
  for_each_dimension(shrinker, [&](std::size_t which, Extent first) {
    for (const std::int64_t count : {1, 2}) {
      const std::int64_t stride =
          std::max<std::int64_t>(first.size / (kMostPlaces / count / count), 1);
      for (std::int64_t start = first.size - count; start >= 0; start -= stride) {
        const std::optional<Extent> now = shrinker.extent(which);
        if (now && count <= now->spare && start <= now->size - count)
          shrinker.offer_cut(which, {{start, count}});
      }
    }
    return false;
  });
}

void keep_a_window(Shrinker& shrinker) {
  for (std::size_t which = 0; which < kMostDimensionsWindowed; ++which) {
    const std::optional<Extent> now = shrinker.extent(which);
    if (!now) return;
    const std::int64_t least = std::max<std::int64_t>(now->size - now->spare, 2);
    for (std::int64_t width = least; width < now->size - width; width *= 2) {
      if (keep_window_of(shrinker, which, now->size, width)) return;
    }
  }
}

}  // namespace upsolve::format
