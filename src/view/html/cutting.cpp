#include "view/html/cutting.hpp"

#include <algorithm>
#include <vector>

#include "support/text.hpp"

namespace upsolve::view {
namespace {

using LengthPair = std::array<std::size_t, 2>;

/// The bytes that the first word takes up, then the first two, and so on; or the last ones.
std::vector<std::size_t> lengths_by_words(std::string_view text, bool from_end) {
  std::vector<std::size_t> lengths;
  for (const std::string_view word : words(text)) {
    lengths.push_back(from_end ? text.end() - word.begin() : word.end() - text.begin());
  }
  if (from_end) std::ranges::reverse(lengths);
  return lengths;
}

/// As many words of each text as fit in both. Where a long word would leave little, as many bytes.
LengthPair lengths_to_keep(TextPair texts, std::size_t limit, bool from_end) {
  const LengthPair by_bytes = {std::min(texts[0].size(), limit), std::min(texts[1].size(), limit)};
  const std::array lengths = {lengths_by_words(texts[0], from_end),
                              lengths_by_words(texts[1], from_end)};
  std::size_t count = std::string_view::npos;
  for (std::size_t side = 0; side < 2; ++side) {
    const std::size_t fitting =
        std::ranges::upper_bound(lengths[side], limit) - lengths[side].begin();
    if (texts[side].size() > limit) count = std::min(count, fitting);
  }
  if (count == 0 || count == std::string_view::npos) return by_bytes;

  LengthPair kept = by_bytes;
  for (std::size_t side = 0; side < 2; ++side) {
    const bool is_whole = texts[side].size() <= limit && lengths[side].size() <= count;
    if (!is_whole) kept[side] = lengths[side][count - 1];
  }
  return std::max(kept[0], kept[1]) < limit / 2 ? by_bytes : kept;
}

}  // namespace

TextPair matching_heads(TextPair texts, std::size_t limit) {
  const LengthPair kept = lengths_to_keep(texts, limit, /*from_end=*/false);
  for (std::size_t side = 0; side < 2; ++side) {
    texts[side] = texts[side].substr(0, letter_start(texts[side], kept[side]));
  }
  return texts;
}

TextPair matching_tails(TextPair texts, std::size_t limit) {
  const LengthPair kept = lengths_to_keep(texts, limit, /*from_end=*/true);
  for (std::size_t side = 0; side < 2; ++side) {
    texts[side].remove_prefix(letter_start(texts[side], texts[side].size() - kept[side]));
  }
  return texts;
}

}  // namespace upsolve::view
