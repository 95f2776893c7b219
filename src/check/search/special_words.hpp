#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/random.hpp"

namespace upsolve::check {

/// The words that programs have between quotes, and their numbers. Random characters almost never
/// spell one.
class SpecialWords {
 public:
  void add_words_of(std::string_view source);

  /// The text with one of them in place of a word, or of a part of one. None if there is no such
  /// word, or the text has only numbers. The result may be illegal.
  std::optional<std::string> put_into(std::string_view text, Random& random) const;

 private:
  std::vector<std::string> words_;
};

}  // namespace upsolve::check
