#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/comparison.hpp"
#include "model/credit.hpp"
#include "model/figure.hpp"
#include "model/message.hpp"

namespace upsolve::model {

enum class Verdict {
  passed,
  wrong_answer,
  extra_output,
  runtime_error,
  time_limit,
  memory_limit,
  output_limit,
  compile_error,
  not_run,
  undefined_behaviour,  ///< The outputs were right, but it went outside an array or a container.
  inconclusive,         ///< The evidence carries neither a pass nor a failure.
};

/// Why a check is inconclusive. docs/learner/verdicts.md says when each applies.
enum class Reason {
  no_answers,
  too_few_inputs,
  largest_not_run,
  near_the_limit,
  references_disagree,
  partial_score,
  needs_a_checker,
  unread_guarantee,
};

/// It ran out of time, memory or output.
constexpr bool passed_a_limit(Verdict verdict) {
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit ||
         verdict == Verdict::output_limit;
}

/// It gave a wrong answer or crashed: the failures that a diagnosis can explain.
constexpr bool is_a_fault_of_logic(Verdict verdict) {
  return verdict == Verdict::wrong_answer || verdict == Verdict::runtime_error;
}

/// It ran and did not give the answer. Extra output is no failure, since the answer is in it.
constexpr bool is_a_failure(Verdict verdict) {
  return is_a_fault_of_logic(verdict) || passed_a_limit(verdict);
}

/// It ended normally, and its output was not accepted.
constexpr bool rejects_the_output(Verdict verdict) {
  return verdict == Verdict::wrong_answer || verdict == Verdict::extra_output;
}

/// The verdict as reports spell it, such as "wrong-answer".
std::string_view name(Verdict verdict);
std::optional<Verdict> verdict_named(std::string_view spelling);

/// The reason as reports spell it, such as "too-few-inputs".
std::string_view name(Reason reason);
std::optional<Reason> reason_named(std::string_view spelling);

/// Where the first failing input came from, before it was shrunk.
enum class Origin { test, generator, format, validator, remembered };

std::string_view name(Origin origin);
std::optional<Origin> origin_named(std::string_view spelling);

/// A legal input, and what a fresh process of the program did on it.
struct Counterexample {
  std::string input;
  std::optional<std::string> expected;  ///< None without a reference.
  std::string actual;                   ///< Valid UTF-8, cut at 64 KB.
  std::string errors;                   ///< Standard error, likewise.
  bool truncated = false;               ///< One of those two was cut.
  std::optional<Message> ending;        ///< How a run ended badly, or a checker's objection.
  Comparison comparison;
  NearMiss near_miss = NearMiss::none;
  bool from_reference = false;        ///< The expected answer came from a user's reference.
  std::optional<std::string> format;  ///< A user's format, which allowed this input.
  std::optional<Origin> origin;       ///< None in JSON from a release that lacked it.
  Difference difference;              ///< Not saved in JSON, since it follows from the rest.
  /// Of an interactive run: lines marked < from the interactor and > from the program.
  std::optional<std::string> transcript;
  /// The sentences of the format's `assume` rules. This input may break them.
  std::vector<std::string> assumed;
  // These two are not saved in JSON.
  std::optional<Figure> figure;
  bool is_known_legal = false;  ///< The problem has a format or a validator.

  /// The answer as a view shows it. Empty without one.
  std::string expected_with_heading() const;
};

/// A line of the program, before and after an edit. An empty `to` deletes the line, and an empty
/// `from` adds one before it.
struct LineEdit {
  int line = 0;
  std::string from;
  std::string to;
};

/// The input nearest to a counterexample on which the program is right.
struct RightInput {
  std::string input;
  std::string output;
  std::vector<int> lines_only_in_the_failure;
  std::vector<int> lines_only_here;
};

struct Diagnosis {
  std::optional<std::string> mistake;  ///< None where it only describes the failing inputs.
  std::vector<Message> sentences;
  std::vector<int> lines;          ///< Where the fault is: three at most, the likeliest first.
  std::optional<Message> grounds;  ///< For those lines.
  std::string source;              ///< The program's text, where there are lines.
  std::optional<LineEdit> edit;    ///< That fixes it, if the user has asked to see that.
  bool hides_an_edit = false;
  bool lacks_a_statement = false;           ///< It belongs just before the first of the lines.
  std::optional<LineEdit> second_edit;      ///< Where it takes two.
  std::optional<RightInput> nearest_right;  ///< Where no line was found.
  double seconds = 0;                       ///< That the diagnosis took, with its builds.
};

/// Something that was done to a copy of the program to make it run.
struct Adaptation {
  std::string id;
  Message text;
};

struct TestResult {
  std::string name;
  /// None for a run that was cut short, once another test had settled the verdict.
  std::optional<Verdict> verdict;
  bool judged = false;
  double seconds = 0;  ///< Of CPU time.
};

/// The names with which a report shows an input as a call: `merge(intervals = [[1,4],[2,3]])`.
struct Call {
  std::string function;
  std::vector<std::string> parameters;
};

/// The result of checking one program.
struct Report {
  std::string problem;
  std::string solution;      ///< The path as it was given.
  std::string language;      ///< Empty where it is unknown.
  std::optional<Call> call;  ///< Where the solution is a function.
  Verdict verdict = Verdict::not_run;
  std::int64_t inputs = 0;  ///< Tried by the search.
  std::int64_t runs = 0;    ///< Every execution, shrinking included.
  /// The inputs whose output was compared or checked. None in JSON from a release that lacked it.
  std::optional<std::int64_t> judged;
  double seconds = 0;
  std::uint64_t seed = 1;
  bool sandbox = true;
  /// The cause of compile_error and not_run. For inconclusive, a sentence that says why and one
  /// that says what to do.
  std::optional<Message> message;
  std::optional<Reason> reason;  ///< Only for inconclusive.
  /// An inconclusive report has one too, for partial_score, needs_a_checker and unread_guarantee.
  std::optional<Counterexample> counterexample;
  std::optional<Diagnosis> diagnosis;
  std::vector<Adaptation> adaptations;
  std::vector<Message> warnings;
  std::optional<Message> drawn;  ///< For a user's format: the sizes tried, the share rejected.
  bool earlier_failure_fixed = false;  ///< It now passes every input that it was known to fail.
  std::optional<Message> parts;        ///< Of the problem: which were used, and what to add next.
  std::vector<TestResult> tests;       ///< Where the tests are all that there is.
  std::optional<Counterexample> run;   ///< The one input that was asked for, where it passed.
  bool tried_every_input = false;
  /// The number of tests, where nothing else ran and `tests` does not list them. Not in JSON.
  std::int64_t unlisted_tests = 0;
  std::optional<Credit> collection;  ///< That the problem came from.
  std::optional<Message> guess;      ///< Which problem was guessed, and on what ground.
};

}  // namespace upsolve::model
