// Holds the smallest failing text so far, where only a validator can judge a text. Every candidate
// goes to the validator before the program sees it, and neither is asked about one twice.
#pragma once

#include <span>
#include <unordered_map>

#include "format/generate/order.hpp"
#include "inputs/validator/validator_source.hpp"

namespace upsolve::inputs::editing {

/// A number is one value. In any other word each letter is one, as it is in a format.
format::Weight weigh_text(std::string_view text);

class TextShrinker {
 public:
  /// The samples are legal texts, the smallest first.
  TextShrinker(const model::Input& failing, std::span<const std::string> samples,
               const Validator& validator, const model::Trial& trial);

  /// Runs the passes until none helps or the trial is spent.
  void shrink();
  /// The smallest failing text so far.
  const model::Input& best() const { return best_; }
  bool is_spent() const { return trial_.spent() || trial_.deadline.passed(); }

  // These throw Interrupted once shrinking must stop.

  /// Moves to a candidate if it is smaller, legal and fails, and says whether it did.
  /// The validator is not asked about a candidate that is `known_legal`.
  bool offer(const model::Input& candidate, bool known_legal = false);
  bool keeps(std::string text);
  /// Whether a text is legal and fails. Unlike `offer`, it also tries one that is no smaller.
  bool fails(std::string text);
  bool is_legal(const model::Input& candidate);

 private:
  bool try_out(const model::Input& candidate);

  std::span<const std::string> samples_;
  const Validator& validator_;
  const model::Trial& trial_;
  model::Input best_;
  format::Weight weight_;
  // Both are by hash, since the formats offer many of the same texts.
  std::unordered_map<std::uint64_t, bool> legal_;
  std::unordered_map<std::uint64_t, bool> failing_;
};

}  // namespace upsolve::inputs::editing
