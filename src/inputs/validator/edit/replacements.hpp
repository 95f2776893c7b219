// A validator that only says yes or no states no bounds. So new words for a field come from what
// the samples show of it: its least and greatest numbers, its letters and its words.
#pragma once

#include <string>

#include "inputs/validator/samples.hpp"
#include "values/value_style.hpp"

namespace upsolve::inputs::editing {

/// Draws words to put in place of one field's words, all by one method that it picks at random.
class Replacements {
 public:
  Replacements(const Reading& reading, const Field& field, const Samples& samples, Random& random);

  /// A number keeps its decimals, and a string mostly keeps its length.
  std::string instead_of(std::size_t word);

 private:
  enum class Method {
    styled,          ///< A new value in the field's style.
    near,            ///< The old word with a small change.
    of_the_field,    ///< Another word of the same field in this text.
    of_the_samples,  ///< A word that a sample has in this field.
  };

  std::string string_instead_of(std::string word);
  Number number_instead_of(Number number);

  const Reading& reading_;
  const Field& field_;
  const Vocabulary& known_;
  Random& random_;
  Method method_;
  values::ValueStyle style_;
  bool stays_in_known_bounds_;
  std::optional<Span> positions_;  ///< Set if the numbers are drawn as positions of other items.
  std::string letters_;
};

}  // namespace upsolve::inputs::editing
