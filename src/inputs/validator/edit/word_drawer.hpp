#pragma once

#include <string>

#include "inputs/validator/samples.hpp"
#include "support/random.hpp"

namespace upsolve::inputs::editing {

/// Draws new words for one field, all in one random style.
class WordDrawer {
 public:
  WordDrawer(const Reading& reading, const Field& field, const Samples& samples, Random& random);

  /// A number keeps its decimals, and a string mostly keeps its length.
  std::string instead_of(std::size_t word);

 private:
  enum class Style { tiny, small, any, extreme, near, of_the_field, of_the_samples, position };

  std::string string_instead_of(std::string word);
  Number number_instead_of(Number number);

  const Reading& reading_;
  const Field& field_;
  const Vocabulary& known_;
  Random& random_;
  Style style_;
  bool stays_in_known_bounds_;
  Span positions_;  ///< The numbers of the items that the field may refer to.
  std::string letters_;
};

}  // namespace upsolve::inputs::editing
