// The shrinker of texts that only a validator can judge. Its values and dimensions come from a
// Reading, which is a guess, so every candidate goes to the validator before the program sees it.
#pragma once

#include <array>
#include <map>
#include <set>

#include "format/shrink/shrinker.hpp"
#include "inputs/validator/samples.hpp"
#include "inputs/validator/structure/cut.hpp"
#include "inputs/validator/validator_source.hpp"

namespace upsolve::inputs::editing {

/// A number is one value. In any other word each letter is one, as it is in a format.
format::Weight weigh_text(const Document& document);

class TextShrinker final : public format::Shrinker {
 public:
  TextShrinker(const model::Input& failing, const Samples& samples, const Validator& validator,
               const model::Trial& trial);

  /// Runs the passes until none helps or the trial is spent.
  void shrink();

  /// The smallest failing text so far.
  std::shared_ptr<const Document> best() const { return best_; }
  std::shared_ptr<const Reading> reading();
  /// Until the next pass starts, `reading` gives guess number `choice` and not the likeliest.
  void choose_reading(int choice);
  const Samples& samples() const { return samples_; }
  const Layouts& layouts() const { return layouts_; }
  const Deadline& deadline() const { return trial_.deadline; }

  const std::vector<Value>& values() override;
  std::optional<Extent> extent(std::size_t which) override;
  Outcome offer_values(std::vector<NewValue> changes) override;
  bool offer_cut(std::size_t which, const std::vector<Items>& dropped) override;
  void start_pass(int patience) override;

  /// The validator is not asked about a candidate that is `known_legal`.
  Outcome offer(const model::Input& candidate, bool known_legal = false);
  Outcome offer(std::optional<std::string> text);
  bool keeps(std::optional<std::string> text) { return offer(std::move(text)) == Outcome::kept; }

 private:
  /// Where a value is written.
  struct Slot {
    std::size_t word;
    std::size_t letter = 0;
    int decimals = 0;
  };
  /// What the validator has said of the cuts of one dimension in this pass.
  struct CutRecord {
    bool has_been_legal = false;
    std::map<Repair, int> refusals_by_repair;
    std::map<std::size_t, int> refusals_by_length;
  };

  Outcome try_repairs(std::size_t which, const std::vector<Span>& items);

  const Samples& samples_;
  const Validator& validator_;
  const model::Trial& trial_;
  std::shared_ptr<const Document> best_;
  Layouts layouts_;
  int choice_ = 0;
  std::shared_ptr<const Reading> reading_;  ///< Null until a pass asks for it.

  // A change of values leaves every word in its place, so these three last for a whole pass.
  std::vector<Value> values_;
  std::vector<Slot> slots_;
  std::map<std::size_t, std::string> alphabets_;  ///< By role.

  std::map<std::size_t, CutRecord> cut_records_;  ///< By dimension.
  /// The shapes of doubtful dimensions that the validator has not let change.
  std::set<std::array<std::size_t, 4>> fixed_shapes_;
};

}  // namespace upsolve::inputs::editing
