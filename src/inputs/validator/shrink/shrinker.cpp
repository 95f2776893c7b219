#include "inputs/validator/shrink/shrinker.hpp"

#include <algorithm>
#include <utility>

#include "inputs/validator/text_input.hpp"

namespace upsolve::inputs::editing {
namespace {

std::string_view rest_of_word(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size() && static_cast<unsigned char>(text[length]) > ' ') ++length;
  return text.substr(0, length);
}

}  // namespace

bool is_simpler(std::string_view left, std::string_view right) {
  if (left.size() != right.size()) return left.size() < right.size();
  const auto rank = [](unsigned char letter) { return letter == '.' ? 0 : letter; };
  return std::ranges::lexicographical_compare(left, right, {}, rank, rank);
}

bool is_smaller(const model::Input& left, const model::Input& right) {
  if (left.size().values != right.size().values) return left.size().values < right.size().values;
  const std::string_view one = left.text();
  const std::string_view other = right.text();
  if (one.size() != other.size()) return one.size() < other.size();
  const std::size_t same = std::mismatch(one.begin(), one.end(), other.begin()).first - one.begin();
  return is_simpler(rest_of_word(one.substr(same)), rest_of_word(other.substr(same)));
}

Shrinker::Shrinker(const model::Input& failing, const Samples& samples, const Validator& validator,
                   const model::Trial& trial)
    : samples_(samples),
      validator_(validator),
      trial_(trial),
      best_(std::make_shared<const Document>(failing)) {
  // Small texts are full of coincidences, which the large one that they came from rules out.
  Documents witnesses = samples.witnesses();
  witnesses.push_back(best_);
  layouts_ = guess_layouts(std::move(witnesses));
}

std::shared_ptr<const Reading> Shrinker::reading(int choice) {
  std::shared_ptr<const Reading>& kept = readings_[choice];
  if (!kept) kept = std::make_shared<const Reading>(read(best_, layouts_, choice));
  return kept;
}

Shrinker::Outcome Shrinker::offer(std::optional<std::string> text) {
  return text ? offer(text_input(std::move(*text))) : Outcome::not_smaller;
}

Shrinker::Outcome Shrinker::offer(const model::Input& candidate) {
  if (trial_.spent() || trial_.deadline.passed()) throw Interrupted();
  if (!is_smaller(candidate, best_->input())) return Outcome::not_smaller;
  if (const auto known = outcomes_.find(candidate.hash()); known != outcomes_.end())
    return known->second;
  if (patience_left_-- <= 0) throw PassStalled();
  if (validator_(candidate.text(), trial_.deadline))
    return outcomes_[candidate.hash()] = Outcome::illegal;
  if (!trial_.fails(candidate)) return outcomes_[candidate.hash()] = Outcome::passes;
  best_ = std::make_shared<const Document>(candidate);
  readings_ = {};
  patience_left_ = patience_;
  return Outcome::kept;
}

}  // namespace upsolve::inputs::editing
