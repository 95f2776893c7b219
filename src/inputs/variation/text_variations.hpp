// Some faults need a coincidence that no style of values makes: a perfect cube, a word that the
// program looks for, or one list that is another one reversed. A variation puts one into the text
// of a small input. It knows nothing of the rules, so the input's source must judge the result.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "inputs/variation/constants.hpp"
#include "support/random.hpp"

namespace upsolve::inputs {

/// The distinct integers of a text that are too large to turn up in a run by chance.
std::vector<std::int64_t> telling_numbers(std::string_view text);

/// The text with `to` in place of each integer that is written as `from`.
std::string with_number_replaced(std::string_view text, std::string_view from, std::string_view to);

class TextVariations {
 public:
  /// A line and a column of words. All lines after the second count as one, and so do all columns
  /// after the third, since they mostly hold lists.
  using Place = std::pair<std::size_t, std::size_t>;

  explicit TextVariations(Constants constants) : constants_(std::move(constants)) {}

  /// Notes how large the numbers of a legal input are, which stands in for their bounds.
  void learn_from(std::string_view text);
  /// The text with one variation. It may be illegal, or unchanged.
  std::string vary(std::string_view text, Random& random);

 private:
  std::optional<std::string> with_a_quoted_word(std::string_view text, Random& random) const;
  std::string with_special_values(std::string_view text, Random& random);

  Constants constants_;
  std::map<Place, std::int64_t> largest_at_;
};

}  // namespace upsolve::inputs
