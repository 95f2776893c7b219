#pragma once

#include <array>
#include <deque>
#include <unordered_set>

#include "inputs/validator/edit/random_edits.hpp"
#include "support/deadline.hpp"

namespace upsolve::inputs::editing {

/// Proposes distinct texts, each a random edit of a sample or of an earlier one that was legal.
/// It favours the kinds of edit that have been legal most often.
class Explorer {
 public:
  Explorer(const Samples& samples, Random random);

  /// Another legal input to start from.
  void start_from(Reading reading);
  /// None if many tries gave nothing new of at most that many words. Throws Interrupted.
  std::optional<model::Input> propose(std::size_t most_words, const Deadline& deadline);
  /// Tells it whether the last proposal is legal.
  void learn(const model::Input& proposal, bool is_legal);

 private:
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
  std::deque<Reading> found_;  ///< The latest legal ones.
  std::unordered_set<std::uint64_t> proposed_;
  std::array<Record, kRandomEdits.size()> records_;
  std::optional<std::size_t> last_edit_;
};

}  // namespace upsolve::inputs::editing
