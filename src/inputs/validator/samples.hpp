#pragma once

#include <map>
#include <string>
#include <vector>

#include "inputs/validator/structure/reading.hpp"

namespace upsolve::inputs::editing {

/// What the samples hold in one role.
struct Vocabulary {
  std::vector<std::string> words;  ///< Some of them.
  std::string letters;             ///< All those of its strings, once each.
  std::optional<Number> least, most;
};

/// What can be learnt from the inputs that are known to be legal.
class Samples {
 public:
  /// Studies a few of them, of all but the largest sizes.
  explicit Samples(std::vector<model::Input> inputs);

  /// Smallest first.
  const std::vector<Reading>& readings() const { return readings_; }
  /// A few of the inputs, of all sizes, and the layouts that fit them.
  const Documents& witnesses() const { return witnesses_; }
  const Layouts& layouts() const { return layouts_; }
  const Vocabulary& vocabulary(const Field& field) const;

 private:
  void learn_words(const Reading& reading, const Field& field);

  Documents witnesses_;
  Layouts layouts_;
  std::vector<Reading> readings_;
  std::map<std::size_t, Vocabulary> vocabularies_;  ///< By role.
};

}  // namespace upsolve::inputs::editing
