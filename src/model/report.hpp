#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/comparison.hpp"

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
};

/// The verdict as reports spell it, such as "wrong-answer".
std::string_view name(Verdict verdict);
std::optional<Verdict> verdict_named(std::string_view spelling);

/// A legal input, and what a fresh process of the program did on it.
struct Counterexample {
  std::string input;
  std::optional<std::string> expected;  ///< None without a reference.
  std::string actual;                   ///< Valid UTF-8, cut at 64 KB.
  std::string errors;                   ///< Standard error, likewise.
  bool truncated = false;               ///< One of those two was cut.
  std::string ending;  ///< For a run that ended badly, how: "exit status 1", "used 3.2 s of 1 s".
  Comparison comparison;
  NearMiss near_miss = NearMiss::none;
  bool from_reference = false;        ///< The expected answer came from a user's reference.
  std::optional<std::string> format;  ///< A user's format, which allowed this input.
};

struct Diagnosis {
  std::optional<std::string> mistake;  ///< None where the text only describes the failing inputs.
  std::string text;
};

/// Something that was done to a copy of the program to make it run.
struct Adaptation {
  std::string id;
  std::string text;
};

/// The result of checking one program.
struct Report {
  std::string problem;
  std::string solution;  ///< The path as it was given.
  std::string language;  ///< Empty where it is unknown.
  Verdict verdict = Verdict::not_run;
  std::int64_t inputs = 0;  ///< Tried by the search.
  std::int64_t runs = 0;    ///< Every execution, shrinking included.
  /// The inputs whose output was compared or checked. None in JSON from a release that lacked it.
  std::optional<std::int64_t> judged;
  double seconds = 0;
  std::uint64_t seed = 1;
  bool sandbox = true;
  std::optional<std::string> message;  ///< The cause of compile_error and not_run.
  std::optional<Counterexample> counterexample;
  std::optional<Diagnosis> diagnosis;
  std::vector<Adaptation> adaptations;
  std::vector<std::string> warnings;
  std::optional<std::string> drawn;  ///< For a user's format: the sizes tried, the share rejected.
  bool earlier_failure_fixed = false;  ///< It now passes every input that it was known to fail.
};

}  // namespace upsolve::model
