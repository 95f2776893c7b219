// Runs the mutants of one instrumented build. Many mutants loop for ever, and those would take most
// of the time, so a run gets only a few times as long as the unchanged program takes in that build.
#pragma once

#include <span>

#include "diagnosis/locate/coverage.hpp"

namespace upsolve::diagnosis {

/// What a mutant does on an input, compared with the program itself.
enum class Reaction {
  right,
  same,     ///< It fails as the program does.
  changed,  ///< It gives another wrong output.
  dies,     ///< It crashes or hangs, where the program does not.
};

class MutantRuns {
 public:
  /// Times the unchanged program, which also warms the workers.
  MutantRuns(const Evidence& evidence, const Prober& prober, const run::Program& built,
             const Sample& sample);

  CaseRunners& runners() { return runners_; }
  /// Any thread may call it, with a runner of its own.
  Reaction reaction(CaseRunner& runner, int mutant, const Tried& tried) const;
  /// Where runs can share a process, makes those of every mutant on every input, so that `reaction`
  /// need not. Returns the mutants that this shows to be right on all.
  std::vector<int> run_ahead(std::span<const int> mutants, const Evidence::Runs& inputs);
  /// The same in steps, each with more inputs and only the mutants that have been right so far.
  std::vector<int> run_ahead_while_right(std::vector<int> mutants,
                                         std::span<const Tried* const> inputs);
  bool has_run(int mutant, const Tried& tried) const { return known_.contains({mutant, &tried}); }
  bool was_right(int mutant, const Tried& tried) const {
    return has_run(mutant, tried) && known_.at({mutant, &tried}) == Reaction::right;
  }
  /// The runners, set to run one mutant on any input.
  CaseRunners& of(int mutant);

 private:
  using Trial = std::pair<int, const Tried*>;  ///< A mutant and an input.

  double seconds_for(const Tried& tried) const;
  Reaction reaction_in(const Attempt& attempt, const Tried& tried) const;
  std::vector<Reaction> run_in_turn(CaseRunner& runner, std::span<const Trial> trials) const;

  const Evidence& evidence_;
  CaseRunners runners_;
  double seconds_unchanged_ = 0;
  bool shares_processes_;
  std::map<Trial, Reaction> known_;
};

}  // namespace upsolve::diagnosis
