// The one place that decides a verdict. A verdict is a claim, and the evidence must carry it: a
// failure needs a legal input that shows the program's own fault, and a pass needs a real search.
// Whatever falls short of both is inconclusive. docs/learner/verdicts.md states the same rules for
// users.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "model/oracle.hpp"
#include "model/report.hpp"

namespace upsolve::check {

/// All that a search has established. The problem's parts have passed their trials by now.
struct SearchRecord {
  /// What else the problem's source of inputs had to offer when the search ended.
  enum class Rest {
    more,          ///< It had more inputs.
    unknown,       ///< It ran dry, and cannot tell whether there are more.
    nothing,       ///< It had given every legal input.
    only_tests,    ///< It makes no inputs, and every test has run.
    never_reached  ///< The check's time ended in the middle of a run.
  };
  /// A fresh run that took longer than the stated limit, twice.
  struct SlowRun {
    double seconds = 0;
    double limit = 0;
    model::Message input;
  };

  std::optional<model::Verdict> failure;   ///< Confirmed in a fresh process, on a legal input.
  bool strays = false;                     ///< It went outside an array, with the right output.
  bool scores_partly = false;              ///< Some output earned fewer points than the answer.
  bool differs_without_a_checker = false;  ///< Some output differs, but many answers are right.
  /// The input of that failure or stray access may break an `assume`.
  bool rests_on_an_assume = false;
  std::string statement;  ///< That the format was read from, if any.
  std::optional<SlowRun> slow_run;
  /// On an overflow or the like that was seen only where no output could be judged.
  std::optional<model::Message> unjudged_overflow;
  model::Agreement references;
  bool is_its_own_reference = false;  ///< Its outputs were compared with those of a copy of it.

  std::int64_t inputs = 0;
  std::int64_t judged = 0;
  std::int64_t new_inputs = 0;  ///< Those of the inputs that are no given tests.
  std::int64_t new_judged = 0;
  std::optional<std::int64_t> inputs_asked_for;
  Rest rest = Rest::more;
  bool lacks_the_largest = false;
  std::optional<std::string> missing_bound;  ///< The `assume` that says that a bound is unknown.
  std::optional<model::Message> lacks_a_format;  ///< Why only a statement's samples ran.
  bool has_a_reference = false;
};

struct Conclusion {
  model::Verdict verdict = model::Verdict::passed;
  std::optional<model::Reason> reason;
  std::optional<model::Message> explanation;  ///< Why it is inconclusive, and what to do.
};

Conclusion decide(const SearchRecord& record);

/// How many judged inputs earn a pass.
std::int64_t inputs_for_a_pass(std::optional<std::int64_t> inputs_asked_for);

}  // namespace upsolve::check
