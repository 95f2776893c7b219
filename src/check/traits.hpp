#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "check/case.hpp"

namespace upsolve::check {

/// A number that can be read off a case, knowing only the format.
struct Measure {
  std::string name;  ///< "the answer", "n", "the largest value of a"
  std::function<std::optional<format::Wide>(const Case&)> of;
};

/// Something that a case has or lacks.
struct Trait {
  std::string text;  ///< "k > n"
  std::function<bool(const Case&)> holds;
};

/// Both lists have the more telling ones first.
std::vector<Measure> measures(const format::Format& format);
std::vector<Trait> traits(const format::Format& format);

/// The value of a word that is a whole number of up to 36 digits.
std::optional<format::Wide> whole_number(std::string_view word);

}  // namespace upsolve::check
