#pragma once

#include <functional>
#include <optional>
#include <string>

#include "check/problem.hpp"
#include "run/outcome.hpp"

namespace upsolve::check {

/// A legal input, with its right answer if the oracle has given one.
struct Case : model::Drawn {
  std::optional<model::Answer> answer;
  std::string test;  ///< The name of the given test that it is, if any.
};

/// A run of the program, judged.
struct Attempt : model::Ruling {
  run::Outcome outcome;
  double seconds_given = 0;
  int runs = 1;            ///< With those that led up to this one.
  bool judged = false;     ///< Its output was compared or checked.
  bool suspected = false;  ///< It was cut short as a likely endless loop, and proves nothing.
  std::optional<std::string> transcript;  ///< Of an interactive run.
  bool deadlocked = false;                ///< It and the interactor waited for each other.
  model::TestGroup group;                 ///< Whose rules judged it.

  /// Extra output is a wrong answer if the answer is not on the side where it has always been.
  model::Verdict verdict_given(model::Sides usual) const {
    const bool misplaced = verdict == model::Verdict::extra_output && !(sides & usual).any();
    return misplaced ? model::Verdict::wrong_answer : verdict;
  }

  bool failed(model::Sides usual = {}) const { return model::is_a_failure(verdict_given(usual)); }
};

struct Tried {
  Case tested;
  Attempt attempt;
};

/// Is told of each run that is made after the search.
using OnRun = std::function<void()>;

}  // namespace upsolve::check
