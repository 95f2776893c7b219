#include "inputs/validator/text_shrinker.hpp"

#include <algorithm>
#include <utility>

#include "inputs/validator/text.hpp"
#include "inputs/validator/text_input.hpp"
#include "support/text.hpp"

namespace upsolve::inputs::editing {
namespace {

constexpr std::size_t kMostDigits = 19;

std::ptrdiff_t separators_in(const std::string& text) {
  return std::ranges::count_if(text, is_separator);
}

}  // namespace

format::Weight weigh_text(std::string_view text) {
  format::Weight weight;
  for (const std::string_view word : words(text)) {
    if (const std::optional<Number> number = number_in(word)) {
      // Each decimal place adds 1, so that 0 is simpler than 0.0.
      weight.add(format::Wide{number->units} +
                 (number->units < 0 ? -1 : 1) * format::Wide{number->decimals});
    } else if (word.size() <= kMostDigits && word.find_first_not_of("0123456789") == word.npos) {
      // A grid's row of digits must not grow heavier when its first digit becomes 0.
      weight.add(std::stoull(std::string(word)) + word.size() - 1);
    } else {
      for (const char letter : word) weight.add(rank_of_letter(letter));
    }
  }
  return weight;
}

TextShrinker::TextShrinker(const model::Input& failing, std::span<const std::string> samples,
                           const Validator& validator, const model::Trial& trial)
    : samples_(samples),
      validator_(validator),
      trial_(trial),
      best_(failing),
      weight_(weigh_text(failing.text())),
      legal_{{failing.hash(), true}},
      failing_{{failing.hash(), true}} {}

bool TextShrinker::is_legal(const model::Input& candidate) {
  if (is_spent()) throw Interrupted();
  if (!legal_.contains(candidate.hash()))
    legal_.emplace(candidate.hash(), !validator_(candidate.text(), trial_.deadline));
  return legal_.at(candidate.hash());
}

/// Whether a legal candidate fails. If so, it becomes the best unless it is no smaller.
bool TextShrinker::try_out(const model::Input& candidate) {
  if (is_spent()) throw Interrupted();
  if (!failing_.contains(candidate.hash()))
    failing_.emplace(candidate.hash(), trial_.fails(candidate));
  if (!failing_.at(candidate.hash())) return false;
  if (format::Weight weight = weigh_text(candidate.text()); weight < weight_) {
    best_ = candidate;
    weight_ = std::move(weight);
  }
  return true;
}

bool TextShrinker::offer(const model::Input& candidate, bool known_legal) {
  return weigh_text(candidate.text()) < weight_ && (known_legal || is_legal(candidate)) &&
         try_out(candidate);
}

bool TextShrinker::keeps(std::string text) { return offer(text_input(std::move(text))); }

bool TextShrinker::fails(std::string text) {
  const std::string& old = best_.text();
  if (text.size() == old.size() && separators_in(text) != separators_in(old)) return false;
  const model::Input candidate = text_input(std::move(text));
  return is_legal(candidate) && try_out(candidate);
}

}  // namespace upsolve::inputs::editing
