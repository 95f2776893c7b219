#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <unordered_set>
#include <vector>

#include "check/judge/judge.hpp"

namespace upsolve::check {

/// A copy of the program has passed so many failing inputs, and so many new ones.
struct Cure {
  std::int64_t failing = 0;
  std::int64_t fresh = 0;
};

/// The inputs on which copies of a refuted program are tried. What runs a program throws
/// Interrupted once the deadline has passed.
class Trials {
 public:
  /// `seen` starts with the counterexample.
  Trials(const Subject& subject, std::span<const Tried> seen, model::Sides usual, OnRun on_run,
         Deadline deadline);

  const Subject& subject() const { return subject_; }
  const Deadline& deadline() const { return deadline_; }
  const Tried& counterexample() const { return failing_.front(); }
  /// What the program itself did. The smallest come first, after the counterexample.
  const std::vector<Tried>& failing() const { return failing_; }
  const std::vector<Tried>& passing() const { return passing_; }

  /// The most digits in a row in the counterexample, its answer and its output.
  std::size_t longest_number() const;

  /// Runs the program on new inputs, until there are enough of both kinds or a moment has passed.
  void gather_more();

  /// Whether a copy's run is right. A program may print a prompt, if the original always has.
  bool passes(const Attempt& attempt) const;
  /// Counts the run. Any thread may call it.
  Attempt run(Judge& judge, const Case& tested, double seconds) const;

  /// Whether a copy passes every failing input, and then a search on new ones. A new input on which
  /// it fails joins the others.
  std::optional<Cure> cure_by(const run::Program& copy);

 private:
  void add(Tried tried);
  /// Null past the last.
  const Case* fresh(std::size_t index, const Deadline& deadline);

  const Subject& subject_;
  Judge judge_;
  model::Sides usual_;
  OnRun on_run_;
  mutable std::mutex counting_;
  Deadline deadline_;
  std::vector<Tried> failing_;
  std::vector<Tried> passing_;
  std::unordered_set<std::uint64_t> met_;
  std::unique_ptr<model::InputStream> stream_;
  std::deque<Case> fresh_;
  bool has_every_input_ = false;
};

}  // namespace upsolve::check
