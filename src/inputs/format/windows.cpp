#include <algorithm>

#include "format/generate/dimension.hpp"
#include "inputs/format/smaller_search.hpp"

namespace upsolve::inputs {
namespace {

constexpr std::size_t kMostDimensionsWindowed = 4;
constexpr std::int64_t kMostWindows = 200;
constexpr std::int64_t kValuesCopiedForAWidth = 40'000'000;

bool keep_window_of(format::ShrinkState& shrinking, std::size_t which, std::int64_t size,
                    std::int64_t width) {
  const auto values = static_cast<std::int64_t>(shrinking.weight().values);
  const std::int64_t windows =
      std::clamp<std::int64_t>(kValuesCopiedForAWidth / (values + 1), 4, kMostWindows);
  // Windows overlap where they can cover it all. Otherwise a few will do for a common fault.
  const bool covers = size / windows <= width / 2;
  const std::int64_t stride =
      covers ? std::max<std::int64_t>(width / 2, 1) : (size - width) / 7 + 1;
  for (std::int64_t start = 0; !shrinking.spent(); start = std::min(start + stride, size - width)) {
    format::InputTree draft = shrinking.tree();
    if (start + width < size)
      draft = format::with_cut(std::move(draft), which, {start + width, size - start - width});
    if (start > 0) draft = format::with_cut(std::move(draft), which, {0, start});
    if (shrinking.offer(draft)) return true;
    if (start == size - width) break;
  }
  return false;
}

}  // namespace

bool keep_a_window(format::ShrinkState& shrinking) {
  format::InputTree draft = shrinking.tree();
  const std::vector<format::Dimension> all = format::dimensions(draft);
  for (std::size_t which = 0; which < std::min(all.size(), kMostDimensionsWindowed); ++which) {
    const std::int64_t size = all[which].size();
    for (std::int64_t width = std::max<std::int64_t>(all[which].least(), 2); 2 * width < size;
         width *= 2) {
      if (keep_window_of(shrinking, which, size, width)) return true;
    }
  }
  return false;
}

}  // namespace upsolve::inputs
