// Gives the known names to the columns of an outline, in order, as the search adds each step. A
// column is one single word of a step's line, or its list. The price of a naming is what it
// contradicts: a name that is left out, a column with no name, a bound or a length that is not met.
#pragma once

#include <map>

#include "format/infer/outline.hpp"

namespace upsolve::format::inference {

class Naming {
 public:
  struct Fit {
    int price = 0;
    /// What is known calls for this very step, so it does not matter how usual the step is.
    bool is_expected = false;
  };

  explicit Naming(std::span<const Known> known) : known_(known) {}

  std::span<const Known> known() const { return known_; }
  /// A step's list is in the slot after its single words. Null for a column with no name.
  const Known* at(Slot slot) const;

  /// The lengths and numbers of lines that the next few names are said to have.
  std::vector<Amount> coming_amounts() const;
  bool expects_a_whole_line() const;

  Fit name_last_step(const Outline& outline, const Trace& trace);
  /// What a finished outline pays for the names that it has not used.
  int price_of_ending(const Outline& outline) const;

 private:
  struct Column;

  std::span<const Known> coming() const;
  std::optional<Amount> amount_of(const std::optional<Formula>& formula) const;
  bool counts_cases(const std::optional<Amount>& passes) const;
  int price_of_size(const Known& known, const Column& column) const;
  int price_of_naming(const Known& known, const Column& column) const;
  int align(std::span<const Column> columns, bool are_the_last);

  std::span<const Known> known_;
  std::map<Slot, const Known*> names_;
  std::size_t next_ = 0;  ///< The names before it are used or left out.
};

}  // namespace upsolve::format::inference
