#pragma once

#include <array>
#include <set>
#include <unordered_map>

#include "inputs/validator/samples.hpp"
#include "inputs/validator/validator_source.hpp"

namespace upsolve::inputs::editing {

/// The order of shrinking: fewer words, then fewer characters, and then the first word that differs
/// is shorter, or else earlier in ASCII. A dot, the empty cell of a grid, comes before all else.
bool is_smaller(const model::Input& left, const model::Input& right);
/// That order among words.
bool is_simpler(std::string_view left, std::string_view right);

/// Ends a pass that has made many calls in a row to no avail, so that the others get their turn.
class PassStalled : public std::exception {};

/// The smallest failing input so far, which the passes try to improve on.
class Shrinker {
 public:
  enum class Outcome { kept, passes, illegal, not_smaller };

  Shrinker(const model::Input& failing, const Samples& samples, const Validator& validator,
           const model::Trial& trial);

  /// Both are replaced when an offer is kept. Word numbers last as long as no word is dropped.
  std::shared_ptr<const Document> best() const { return best_; }
  std::shared_ptr<const Reading> reading(int choice = 0);

  const Samples& samples() const { return samples_; }
  const Layouts& layouts() const { return layouts_; }
  const Deadline& deadline() const { return trial_.deadline; }

  /// Asks the validator and then the trial, once for each text. Throws PassStalled, and Interrupted
  /// once the trial is spent.
  Outcome offer(const model::Input& candidate);
  Outcome offer(std::optional<std::string> text);
  bool keeps(std::optional<std::string> text) { return offer(std::move(text)) == Outcome::kept; }

  /// The next pass stalls after this many fruitless offers in a row.
  void allow(int offers) { patience_ = patience_left_ = offers; }

  /// The shapes of doubtful dimensions that the validator has not let change.
  std::set<std::array<std::size_t, 4>> fixed_shapes;

 private:
  const Samples& samples_;
  const Validator& validator_;
  const model::Trial& trial_;
  std::shared_ptr<const Document> best_;
  Layouts layouts_;
  std::array<std::shared_ptr<const Reading>, kReadings> readings_;
  std::unordered_map<std::uint64_t, Outcome> outcomes_;
  int patience_ = 0;
  int patience_left_ = 0;
};

}  // namespace upsolve::inputs::editing
