#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace upsolve::inputs {

/// The numbers and words that programs mention. A program often treats just those in a way of its
/// own, and random values almost never hit one. Each list holds an item once.
struct Constants {
  /// `language` is a language's id. Any other text, such as an empty one, stands for a format.
  void add_those_of(std::string_view source, std::string_view language);

  /// The integers above 2. An expression of literals, such as 1e9 + 7, gives its value alone.
  std::vector<std::int64_t> numbers;
  /// The runs of letters and digits between quotes, and the digits of numbers.
  std::vector<std::string> words;
};

}  // namespace upsolve::inputs
