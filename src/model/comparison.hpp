#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace upsolve::model {

/// A real is accepted if it is within either of the two.
struct Tolerance {
  Tolerance(double both) : absolute(both), relative(both) {}
  Tolerance(double absolute_error, double relative_error)
      : absolute(absolute_error), relative(relative_error) {}

  bool is_one_number() const { return absolute == relative; }
  bool operator==(const Tolerance&) const = default;

  double absolute;
  double relative;
};

/// How an output is compared with the answer, where no checker judges it.
struct Comparison {
  enum class Mode {
    words,  ///< Any whitespace separates words.
    lines,  ///< Only trailing spaces and trailing blank lines are ignored.
    exact,
    baekjoon,   ///< As `lines`, but a line end and one space stand for each other.
    automatic,  ///< `lines` where the answer is a picture, and otherwise `words`.
    values,     ///< Both are JSON, as a function's result is, and spaces outside strings are free.
  };
  /// In the mode `values`: the lists of an answer whose items may come in any order.
  enum class AnyOrder {
    none,
    outer,  ///< As for permutations or points, where each item's own order has a meaning.
    all,    ///< As for subsets or groups.
  };

  Mode mode = Mode::words;
  bool ignore_case = false;
  std::optional<Tolerance> tolerance;
  AnyOrder any_order = AnyOrder::none;

  bool operator==(const Comparison&) const = default;
};

/// A way in which a wrong output is nearly the answer, so that the statement may allow it.
enum class NearMiss {
  none,
  letter_case,  ///< They differ only in upper and lower case.
  rounding,     ///< They differ only by tiny amounts in reals.
  order,        ///< They hold the same words or lines in another order.
  layout,       ///< They hold the same words, with other spaces or line ends.
};

/// The ends of an output at which the expected words stand.
struct Sides {
  bool front = true;
  bool back = true;

  bool any() const { return front || back; }
  Sides operator&(Sides other) const { return {front && other.front, back && other.back}; }
  bool operator==(const Sides&) const = default;
};

/// The bytes begin..end - 1 of a text.
struct ByteRange {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// How an output differs from the answer, as judging::mark_difference finds it. Places in the
/// answer count the heading.
struct Difference {
  /// The first byte of each text at which their spaces or line ends differ.
  struct Spacing {
    std::size_t expected = 0;
    std::size_t actual = 0;
  };

  /// A line that may stand above the answer, and that the program printed. Views add it to the
  /// answer.
  std::optional<std::string> heading;
  std::optional<std::size_t> word;  ///< The position of the first wrong word.
  std::optional<Spacing> spacing;   ///< Only where no word is wrong.
  std::optional<ByteRange>
      answer;  ///< For extra output: the part of the output that is the answer.
  std::optional<int> tolerance_exponent;  ///< For rounding: -6 if a tolerance of 1e-6 would do.
};

/// As flags and JSON spell them.
std::string_view name(Comparison::Mode mode);
std::optional<Comparison::Mode> mode_named(std::string_view spelling);
std::string_view name(Comparison::AnyOrder order);
std::optional<Comparison::AnyOrder> any_order_named(std::string_view spelling);
std::string_view name(NearMiss miss);
std::optional<NearMiss> near_miss_named(std::string_view spelling);

}  // namespace upsolve::model
