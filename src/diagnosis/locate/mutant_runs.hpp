// Runs the mutants of one instrumented build. Many mutants loop for ever, and those would take most
// of the time, so a run gets only a few times as long as the unchanged program takes in that build.
#pragma once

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
  MutantRuns(const Evidence& evidence, const run::Program& built, const Sample& sample);

  CaseRunners& runners() { return runners_; }
  /// Any thread may call it, with a runner of its own.
  Reaction reaction(CaseRunner& runner, int mutant, const Tried& tried) const;
  /// The runners, set to run one mutant on any input.
  CaseRunners& of(int mutant);

 private:
  double seconds_for(const Tried& tried) const;

  const Evidence& evidence_;
  CaseRunners runners_;
  double seconds_unchanged_ = 0;
};

}  // namespace upsolve::diagnosis
