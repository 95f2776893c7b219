// What is known of an input's values apart from the samples, for instance from a statement. All of
// it is evidence and none of it is law: the guess takes the layout that contradicts it least.
#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace upsolve::format {

/// A length or a number of lines, in terms of earlier values.
struct Formula {
  std::string text;  ///< In the format language.
  std::vector<std::string> names;
  /// It is given a value for each of the names, and may find no result.
  std::function<std::optional<std::int64_t>(std::span<const std::int64_t>)> value;
};

/// A value, a list or a column. Those of an input are given in the order in which they come.
struct Known {
  enum class Kind { any, number, text, whole_line };
  enum class Amount { any, one, many };

  std::string name;  ///< A name of the format language.
  Kind kind = Kind::any;
  Amount amount = Amount::any;    ///< Within one case.
  std::optional<Formula> length;  ///< How many of it one line holds.
  std::optional<Formula> rows;    ///< How many lines hold it.
  double least = -HUGE_VAL;
  double most = HUGE_VAL;
  std::optional<bool> starts_a_line;
  bool counts_cases = false;  ///< All that follows comes this many times.
  bool is_doubtful = false;   ///< It may be no part of the input.
};

}  // namespace upsolve::format
