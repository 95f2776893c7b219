#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <unordered_set>
#include <vector>

#include "check/cases/case_runners.hpp"
#include "check/search/budget.hpp"

namespace upsolve::check {

constexpr double kSecondsForAFreshRun = 0.5;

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
  Trials(CaseRunners& runners, std::span<const Tried> seen, model::Sides usual, OnRun on_run,
         Deadline deadline);

  const Subject& subject() const { return subject_; }
  const Deadline& deadline() const { return deadline_; }
  const Tried& counterexample() const { return failing_.front(); }
  /// What the program itself did. The smallest come first, after the counterexample.
  const std::vector<Tried>& failing() const { return failing_; }
  const std::vector<Tried>& passing() const { return passing_; }

  CaseRunners runners_of(const run::Program& copy) const {
    return {subject_, copy, runners_.jobs()};
  }

  /// Where every answer is "No", a copy that says nothing else would pass. That shows nothing.
  bool answers_differ() const;
  /// The most digits in a row in the counterexample, its answer and its output.
  std::size_t longest_number() const;

  /// Runs the program on new inputs, until there are enough of both kinds or a moment has passed.
  void gather_more();

  /// Whether a copy's run is right. A program may print a prompt, if the original always has.
  bool passes(const Attempt& attempt) const;
  /// Counts the run. Any thread may call it.
  Attempt run(CaseRunner& runner, const Case& tested, double seconds) const;

  /// Whether a copy passes every failing input, and then a search on new ones. A new input on which
  /// it fails joins the others.
  std::optional<Cure> cure_by(const run::Program& copy);
  std::optional<Cure> cure_by(CaseRunners& copy);

 private:
  void add(Tried tried);
  /// Notes what a run on the input took. Returns whether that is quick enough for many copies.
  bool note_time(const model::Input& input, double seconds);
  bool looks_slow(const model::Input& input) const;
  std::optional<model::Drawn> draw(const Deadline& deadline);
  /// Adds a few fresh cases. False once there are no more.
  bool draw_fresh(const Deadline& deadline);
  /// Keeps a fresh case that a copy has failed, unless it shows nothing.
  bool refutes(const Case& failed);

  const Subject& subject_;
  CaseRunners& runners_;
  /// Where the answer stands, if the program always prints more.
  std::optional<model::Sides> prompted_;
  OnRun on_run_;
  mutable std::mutex counting_;
  Deadline deadline_;
  std::vector<Tried> failing_;
  std::vector<Tried> passing_;
  std::unordered_set<std::uint64_t> met_;  ///< By the program itself.
  std::unordered_set<std::uint64_t> drawn_;
  std::unique_ptr<model::InputStream> stream_;
  std::map<CostClass, double> seconds_by_class_;
  Random random_{1};
  std::vector<Case> fresh_;
  bool has_every_input_ = false;
  bool has_skipped_inputs_ = false;
};

/// Up to `count` of all sizes, the first among them, with as many different answers as there are.
std::vector<const Tried*> varied_sample(const std::vector<Tried>& all, std::size_t count);

}  // namespace upsolve::check
