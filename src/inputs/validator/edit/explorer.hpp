// A random walk among legal texts, for a validator that only says yes or no. Each step edits a
// sample or a recent legal text, so small edits add up to inputs that are far from any sample. A
// parent that is too large is cut down instead. The kinds of edit that were legal most often are
// tried most, since each refusal costs a run of the validator.
#pragma once

#include <array>
#include <deque>
#include <unordered_set>

#include "inputs/validator/edit/random_edits.hpp"
#include "support/deadline.hpp"

namespace upsolve::inputs::editing {

/// Proposes each text once.
class Explorer {
 public:
  Explorer(const Samples& samples, Random random);

  /// Adds a legal input that edits may start from, beside the samples.
  void start_from(Reading reading);
  /// A new text of at most `most_words` words, or none if many tries gave none. Throws Interrupted.
  std::optional<model::Input> propose(std::size_t most_words, const Deadline& deadline);
  /// Tells it whether the last proposal is legal.
  void learn(const model::Input& proposal, bool is_legal);

 private:
  /// How one kind of edit has fared.
  struct Record {
    int tried = 1;
    int legal = 1;
  };

  const Reading& pick_parent(std::size_t most_words);
  std::size_t pick_edit();
  std::optional<model::Input> edited(const Reading& parent, std::size_t most_words);

  const Samples& samples_;
  Random random_;
  std::vector<Reading> starts_;
  std::deque<Reading> found_;  ///< The latest legal proposals, newest first.
  std::unordered_set<std::uint64_t> proposed_;
  std::array<Record, kRandomEdits.size()> records_;
  std::optional<std::size_t> last_edit_;  ///< None if the last proposal was a cut.
};

}  // namespace upsolve::inputs::editing
