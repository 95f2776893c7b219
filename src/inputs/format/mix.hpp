// The one mix of draws behind the search, gen, diagnosis and the search for smaller failures.
#pragma once

#include <optional>
#include <vector>

#include "format/generate/draw.hpp"
#include "inputs/format/format_rules.hpp"

namespace upsolve::inputs {

/// A legal input, and how large its answer is.
struct Candidate {
  format::Input input;
  double score = 0;  ///< The sum of the answer's numbers. 0 where no built-in solver gives one.

  /// Answers of one class tell much the same: each small answer is a class, and large ones are
  /// grouped by their leading bits.
  std::int64_t answer_class() const;
};

/// None if the input breaks the problem's guarantee, or if that cannot be told.
std::optional<Candidate> candidate_of(const FormatRules& rules, format::Input input,
                                      const Deadline& deadline, format::Tally* tally = nullptr);

/// One way to draw an input.
struct Recipe {
  format::Plan plan;
  const problems::Shape* shape = nullptr;  ///< Draws at the plan's size, in place of the format.
  bool climbs = false;                     ///< Looks for the highest answer at the plan's size.
};

class Mix {
 public:
  Mix(const FormatRules& rules, Random& random);

  std::int64_t least_size() const { return least_size_; }
  std::int64_t largest_size() const { return largest_size_; }
  /// Mostly tiny. With `large`, now and then in the thousands.
  std::int64_t any_size(bool large);
  /// A size in low..high, where each doubling is as likely as the next.
  std::int64_t size_between(std::int64_t low, std::int64_t high);

  /// With `full`, every length reaches the size. With `large`, one may be set to its upper bound.
  Recipe any_recipe(std::int64_t size, bool full, bool large);
  /// Each shape, and plans of each kind.
  std::vector<Recipe> every_recipe(std::int64_t size) const;

  /// None if this try finds no legal input.
  std::optional<Candidate> draw(const Recipe& recipe, const Deadline& deadline);
  /// Changes values, but no size, to raise the score. It stops at `goal`, or after `steps` changes.
  Candidate climb(Candidate start, std::int64_t steps, double goal, const Deadline& deadline);

  /// How the draws have fared. The caller may empty it.
  format::Tally tally;
  /// The format's last word on a plan that it could not draw.
  std::optional<std::string> refusal;

 private:
  std::optional<Candidate> draw_plan(const format::Plan& plan, const Deadline& deadline);
  std::optional<Candidate> draw_highest(std::int64_t size, const Deadline& deadline);

  const FormatRules& rules_;
  Random& random_;
  std::span<const problems::Shape> shapes_;
  std::int64_t least_size_;
  std::int64_t largest_size_;
  int refused_plans_ = 0;  ///< In a row.
};

/// Whether the field's value or length decides how many values an input has.
bool is_a_size(const format::Field& field);

}  // namespace upsolve::inputs
