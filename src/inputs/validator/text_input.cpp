#include "inputs/validator/text_input.hpp"

#include <algorithm>
#include <utility>

namespace upsolve::inputs {
namespace {

bool separates_words(char letter) { return static_cast<unsigned char>(letter) <= ' '; }

}  // namespace

model::InputSize size_of_text(const std::string& text) {
  constexpr std::uint64_t kLargestMeasured = INT64_MAX;
  std::size_t words = 0;
  std::uint64_t largest = 0;
  // The null character after a string's end stops each inner loop.
  const char* const end = text.c_str() + text.size();
  for (const char* at = text.c_str(); at < end; ++at) {
    if (separates_words(*at)) continue;
    ++words;
    if (*at == '-') ++at;
    const char* const first_digit = at;
    std::uint64_t magnitude = 0;
    for (; *at >= '0' && *at <= '9'; ++at) magnitude = 10 * magnitude + (*at - '0');
    // More digits than a 64-bit number has, or leading zeros, make a string.
    const bool is_number = (separates_words(*at) || *at == '.') && at - first_digit <= 19;
    if (is_number && *first_digit != '0' && magnitude > largest) largest = magnitude;
    while (!separates_words(*at)) ++at;
  }
  return {words,
          largest,
          {{"values", true, 0, static_cast<std::int64_t>(words)},
           {"characters", true, 0, std::ssize(text)},
           {"largest", false, 0, static_cast<std::int64_t>(std::min(largest, kLargestMeasured))}}};
}

model::Input text_input(std::string text) {
  model::InputSize size = size_of_text(text);
  return {std::move(text), std::move(size)};
}

}  // namespace upsolve::inputs
