#pragma once

#include <optional>
#include <string>
#include <vector>

#include "format/generate/repair.hpp"
#include "format/model/walk.hpp"
#include "format/read/read.hpp"
#include "support/random.hpp"

namespace upsolve::format {

/// The most values in an input that is drawn.
constexpr std::int64_t kMostDrawnValues = 5'000'000;

/// Why an attempt to make an input was given up.
struct Rejection {
  std::string cause;
  bool too_large = false;   ///< It would hold too many values.
  bool too_costly = false;  ///< It used up its Work.
};

/// A walk that generates its values. It repairs what a `require` asks for, and yields only legal
/// inputs.
class Builder : public Walk {
 public:
  /// None if this attempt failed; `rejection` then says why.
  std::optional<Input> build();
  const Rejection& rejection() const { return rejection_; }
  bool repaired() const { return repaired_ != nullptr; }
  std::int64_t steps_spent() const { return scope.work().spent(); }
  /// The steps that it was given for the size of its input, on top of those that it started with.
  std::int64_t steps_granted() const;

 protected:
  Builder(const Format& format, Random& source, RepairMode repair_mode, Work work,
          std::int64_t most_values = kMostDrawnValues);

  /// `length` values for one occurrence. Those outside the bounds are moved inside.
  virtual std::vector<std::int64_t> choose(const Field& field, std::int64_t length,
                                           Interval bounds) = 0;

  /// A length or a number of passes that the format leaves free. One of the first two is null.
  virtual std::int64_t choose_size(const Field* field, const Repeat* repeat, Interval sizes) = 0;
  virtual void make_passes(const Repeat& repeat, std::int64_t count);

  /// A point of the walk that it can go back to.
  struct Mark {
    std::vector<std::size_t> occurrences;
    std::size_t passes;
    std::int64_t capacity;
  };
  Mark mark() const;
  void undo(const Mark& to);

  /// Gives the attempt up as too large unless this many more values fit.
  void need_capacity(Wide values) const;
  std::int64_t most_values_held() const { return most_values_ - least_capacity_; }

  Random& random;
  std::int64_t capacity;  ///< How many more values, lists and passes may be made.

 private:
  void fill(const Field& field, Interval lengths, Column& column) final;
  std::int64_t repeat(const Repeat& repeat, Interval counts) final;
  std::int64_t make_lists(const Repeat& repeat, Interval counts);
  void settle_edges(const Repeat& repeat, std::int64_t vertices, std::int64_t count);
  void spend(std::int64_t values);
  void unmet(const Require& require, std::span<const Statement> before) final;
  void repair_or_reject(const Require& require);
  std::string cause_of(const Flaw& flaw) const;

  RepairMode repair_mode_;
  BoundsMet bounds_met_;
  std::int64_t most_values_;
  std::int64_t least_capacity_;
  std::int64_t empties_ = 0;           ///< Lists and repeats of length 0.
  const Require* repaired_ = nullptr;  ///< The latest.
  bool needs_reading_back_ = false;    ///< Only reading its text back can show that it is legal.
  Rejection rejection_;
};

}  // namespace upsolve::format
